-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local dispatcher = cc.Director:getInstance():getEventDispatcher()
for _, name in ipairs({ "first", "second" }) do
    dispatcher:addCustomEventListener("ping", function(event)
        print(name, event:isStopped())
        event:stopPropagation()
    end)
end

local event = cc.EventCustom:new("ping")
dispatcher:dispatchEvent(event) -- prints: first false
dispatcher:dispatchEvent(event) -- prints: first true
