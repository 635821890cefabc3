-- Timers that belong to no node. They survive scene changes, and run until they are unscheduled,
-- even when the nodes that their callbacks use have been freed.

local scheduler = {}

local engineScheduler = cc.Director:getInstance():getScheduler()

---Calls `callback` every `interval` seconds, with the time that has really passed.
---@param callback fun(seconds: number)
---@param interval number
---@return integer handle for `unscheduleGlobal`
function scheduler.scheduleGlobal(callback, interval)
    return engineScheduler:scheduleScriptFunc(callback, interval, false)
end

---Calls `callback` every frame.
---@param callback fun(seconds: number)
---@return integer handle
function scheduler.scheduleUpdateGlobal(callback)
    return scheduler.scheduleGlobal(callback, 0)
end

---Calls `callback` once, after `delay` seconds.
---@param callback fun()
---@param delay number
---@return integer handle
function scheduler.performWithDelayGlobal(callback, delay)
    local handle
    handle = scheduler.scheduleGlobal(function()
        scheduler.unscheduleGlobal(handle)
        callback()
    end, delay)
    return handle
end

---@param handle integer
function scheduler.unscheduleGlobal(handle)
    engineScheduler:unscheduleScriptEntry(handle)
end

return scheduler
