-- The classes of Cocos Studio that 2.x and 3.x call by different names.

if cc.CSLoader then
    return {
        ActionManager = ccs.ActionManagerEx,
        ActionObject = ccs.ActionObject,
        Armature = ccs.Armature,
        ArmatureDataManager = ccs.ArmatureDataManager,
        ComAttribute = ccs.ComAttribute,
        ComAudio = ccs.ComAudio,
        ComController = ccs.ComController,
        ComRender = ccs.ComRender,
        GUIReader = ccs.GUIReader,
        SceneReader = ccs.SceneReader,
    }
end

return {
    ActionManager = _G.ActionManager,
    ActionObject = _G.ActionObject,
    Armature = _G.CCArmature,
    ArmatureDataManager = _G.CCArmatureDataManager,
    ComAttribute = _G.CCComAttribute,
    ComAudio = _G.CCComAudio,
    ComController = _G.CCComController,
    ComRender = _G.CCComRender,
    GUIReader = _G.GUIReader,
    SceneReader = _G.SceneReader,
}
