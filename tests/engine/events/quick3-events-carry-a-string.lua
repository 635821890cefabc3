-- run: --dialect quick3
local dispatcher = cc.Director:getInstance():getEventDispatcher()
dispatcher:addCustomEventListener("ping", function(event)
    print(event:getEventName(), #event:getDataString())
end)
local event = cc.EventCustom:new("ping")
event:setDataString("four")
dispatcher:dispatchEvent(event) -- prints: ping 4
dispatcher:dispatchCustomEvent("ping") -- prints: ping 0
