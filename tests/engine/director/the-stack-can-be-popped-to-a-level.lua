-- run: --dialect cocos3 --frames 12
-- Confirmed on cocos2d-x 3.17.2.
local director = cc.Director:getInstance()
local function named(name)
    return cc.Scene:create():setName(name)
end
local steps = {
    function()
        director:pushScene(named("second"))
    end,
    function()
        director:pushScene(named("third"))
        print(director:isSendCleanupToScene()) -- prints: false
    end,
    function()
        director:popToSceneStackLevel(1)
        print(director:isSendCleanupToScene()) -- prints: true
    end,
    function()
        print(director:getRunningScene():getName(), director:isPaused()) -- prints: first false
        print(math.floor(director:getFrameRate() + 0.5), director:getDeltaTime() > 0) -- prints: 60 true
        print(director:getVisibleOrigin().x, director:getVisibleSize().width > 0) -- prints: 0 true
        print(director:setGLDefaultValues():isDisplayStats()) -- prints: false
        director:endToLua()
    end,
}
director:runWithScene(named("first"))
director:getScheduler():scheduleScriptFunc(function()
    (table.remove(steps, 1) or error)("the director has not ended")
end, 0, false)
