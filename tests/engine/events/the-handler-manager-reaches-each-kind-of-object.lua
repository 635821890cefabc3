-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 8 --tap 100,100@2 --tap 100,100@5
local manager, scene = ScriptHandlerMgr:getInstance(), cc.Scene:create()

local node = cc.Node:create()
manager:registerScriptHandler(node, print, cc.Handler.NODE)
node:cleanup() -- prints: cleanup

local item = cc.MenuItemFont:create("Play"):setTag(7)
manager:registerScriptHandler(item, print, cc.Handler.MENU_CLICKED)
manager:unregisterScriptHandler(item, cc.Handler.MENU_CLICKED)
item:activate()

local control = cc.ControlButton:create()
manager:registerScriptHandler(control, function(_, event)
    print("control", event) -- prints: control 32
end, cc.Handler.CONTROL_TOUCH_UP_INSIDE)
control:sendActionsForControlEvents(cc.CONTROL_EVENTTYPE_TOUCH_UP_INSIDE)

local listener = cc.EventListenerTouchOneByOne:create()
listener:registerScriptHandler(print, cc.Handler.EVENT_TOUCH_BEGAN)
manager:registerScriptHandler(listener, function()
    print("began") -- prints: began
    manager:unregisterScriptHandler(listener, cc.Handler.EVENT_TOUCH_BEGAN)
end, cc.Handler.EVENT_TOUCH_BEGAN)
scene:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, scene)
assert(cc.EventListenerKeyboard:new():init())
cc.Director:getInstance():runWithScene(scene)
