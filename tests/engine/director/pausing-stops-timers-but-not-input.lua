-- run: --frames 6 --tap 5,5@4
local director = cc.Director:getInstance()
director:getScheduler():scheduleScriptFunc(function()
    print("tick", director:getTotalFrames())
    director:pause()
end, 0, false)

local listener = cc.EventListenerTouchOneByOne:create()
listener:registerScriptHandler(function()
    director:resume()
end, cc.Handler.EVENT_TOUCH_BEGAN)
director:getEventDispatcher():addEventListenerWithFixedPriority(listener, 1)
-- prints: tick 1
-- prints: tick 3
