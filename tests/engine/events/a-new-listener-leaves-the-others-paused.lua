-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local director, scene = cc.Director:getInstance(), cc.Scene:create()
local dispatcher = director:getEventDispatcher()

local function listen(name)
    local listener = cc.EventListenerCustom:create("ping", function()
        print(name)
    end)
    dispatcher:addEventListenerWithSceneGraphPriority(listener, scene)
end

scene:onNodeEvent("enter", function()
    listen("old")
    dispatcher:pauseEventListenersForTarget(scene)
    listen("new")
    dispatcher:dispatchEvent(cc.EventCustom:new("ping")) -- prints: new
end)
director:runWithScene(scene)
