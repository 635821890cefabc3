-- run: --dialect cocos3 --frames 5 --tap 100,40@3
local scene = cc.Scene:create()
local listener = cc.EventListenerMouse:create()
listener:registerScriptHandler(function(event)
    print(event:getMouseButton(), event:getScrollX()) -- prints: 0 0
    print(event:getCursorX(), event:getCursorY()) -- prints: 100 40
    print(event:getLocationInView().y, event:getLocation().y) -- prints: 40 600
end, cc.Handler.EVENT_MOUSE_DOWN)
scene:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, scene)
return scene
