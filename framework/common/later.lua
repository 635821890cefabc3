-- Timers do not run in the order in which they were made, so each takes the oldest that is waiting.
local waiting = {}

---Calls a function once, in a later frame. That is when a request would hear that it has failed.
---@param action fun()
return function(action)
    local scheduler = cc.Director:getInstance():getScheduler()
    local timer
    waiting[#waiting + 1] = action
    timer = scheduler:scheduleScriptFunc(function()
        scheduler:unscheduleScriptEntry(timer)
        table.remove(waiting, 1)()
    end, 0, false)
end
