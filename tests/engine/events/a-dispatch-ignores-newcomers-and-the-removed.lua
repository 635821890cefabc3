local dispatcher = cc.Director:getInstance():getEventDispatcher()
local second
dispatcher:addCustomEventListener("ping", function()
    print("first") -- prints: first
    dispatcher:removeEventListener(second)
    dispatcher:addCustomEventListener("ping", error)
end)
second = dispatcher:addCustomEventListener("ping", error)
dispatcher:dispatchEvent(cc.EventCustom:new("ping"))
