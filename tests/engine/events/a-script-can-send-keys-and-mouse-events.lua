-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
-- warns: the mouse wheel is not delivered
local dispatcher = cc.Director:getInstance():getEventDispatcher()

local keys = cc.EventListenerKeyboard:create()
keys:registerScriptHandler(function(code, event)
    print(code, tolua.type(event))
end, cc.Handler.EVENT_KEYBOARD_RELEASED)
dispatcher:addEventListenerWithFixedPriority(keys, 1)
dispatcher:dispatchEvent(cc.EventKeyboard:new(cc.KeyCode.KEY_SPACE, true))
dispatcher:dispatchEvent(cc.EventKeyboard:new(cc.KeyCode.KEY_LEFT_ARROW, false))
-- prints: 26 cc.EventKeyboard

local mouse = cc.EventListenerMouse:create()
for _, name in ipairs({ "DOWN", "UP", "MOVE", "SCROLL" }) do
    mouse:registerScriptHandler(function(event)
        print(name, event:getMouseButton(), event:getCursorX(), event:getScrollY())
    end, cc.Handler["EVENT_MOUSE_" .. name])
end
dispatcher:addEventListenerWithFixedPriority(mouse, 1)
dispatcher:dispatchEvent(cc.EventMouse:new(0))
dispatcher:dispatchEvent(cc.EventMouse:new(1)) -- prints: DOWN -1 0 0
dispatcher:dispatchEvent(cc.EventMouse:new(2):setMouseButton(1)) -- prints: UP 1 0 0
dispatcher:dispatchEvent(cc.EventMouse:new(4):setScrollData(0, -2)) -- prints: SCROLL -1 0 -2

local move = cc.EventMouse:new(3):setCursorPosition(1, 0):setCursorPosition(5, 0)
dispatcher:dispatchEvent(move:setCursorPosition(8, 0)) -- prints: MOVE -1 8 0
print(move:getStartLocationInView().x, move:getPreviousLocationInView().x, move:getScrollX())
-- prints: 1 5 0
