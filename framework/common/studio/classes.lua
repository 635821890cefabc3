-- The classes of Cocos Studio that 2.x and 3.x call by different names.

---@type table<string, any>
local classes = { isVersion2 = cc.CSLoader == nil }

-- 3.x keeps them in `ccs`, and 2.x among the globals.
for name, oldName in pairs({
    ActionManagerEx = "ActionManager",
    ActionObject = "ActionObject",
    Armature = "CCArmature",
    ArmatureDataManager = "CCArmatureDataManager",
    ComAttribute = "CCComAttribute",
    ComAudio = "CCComAudio",
    ComController = "CCComController",
    ComRender = "CCComRender",
    GUIReader = "GUIReader",
    SceneReader = "SceneReader",
    TouchGroup = "TouchGroup",
}) do
    classes[name] = classes.isVersion2 and _G[oldName] or ccs and ccs[name]
end

return classes
