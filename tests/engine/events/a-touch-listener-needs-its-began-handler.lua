function __G__TRACKBACK__(message)
    print(message)
end

local dispatcher = cc.Director:getInstance():getEventDispatcher()
local add, listener =
    dispatcher.addEventListenerWithFixedPriority, cc.EventListenerTouchOneByOne:create()
assert(not pcall(add, dispatcher, listener, 1)) -- prints: Invalid EventListenerTouchOneByOne!
listener:registerScriptHandler(print, cc.Handler.EVENT_TOUCH_BEGAN)
add(dispatcher, listener, 1)
assert(not pcall(add, dispatcher, listener, 1)) -- prints: The listener has been registered.
