-- The engine may run timers in any order. To keep the actions in theirs, a timer calls whichever
-- action has waited longest, and not the one that it was made for.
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
