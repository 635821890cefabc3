-- run: --frames 3
local director, event = cc.Director:getInstance(), cc.EventCustom:new("ping")
event.payload = "kept"
director:getEventDispatcher():addCustomEventListener("ping", function(heard)
    print(heard.payload)
end)
director:getScheduler():scheduleScriptFunc(function()
    collectgarbage()
    director:getEventDispatcher():dispatchEvent(event)
end, 0, false)
-- prints: kept
-- prints: kept
