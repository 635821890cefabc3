-- run: --dialect cocos3 --frames 5 --tap 100,200@2
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
local listener = cc.EventListenerMouse:create()
listener:registerScriptHandler(function(event)
    print(event:getStartLocationInView().x, event:getStartLocation().y == event:getLocation().y) -- prints: 100 true
    print(event:getPreviousLocationInView().x, event:getPreviousLocation().x, event:getDelta().x) -- prints: 0 0 100
end, cc.Handler.EVENT_MOUSE_DOWN)
scene:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, scene)
