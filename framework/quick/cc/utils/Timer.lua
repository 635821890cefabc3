-- Long countdowns, checked once a second. Each is an event of the timer, which is dispatched at
-- every interval with the seconds left in `event.countdown`, and last of all with 0.

local scheduler = require("framework.scheduler")

---@class cc.utils.Timer : Class
---@field countdowns_ table<string, { left: number, interval: number, untilStep: number }>
local Timer = class("Timer")

local SHORTEST_COUNTDOWN = 30
local DEFAULT_INTERVAL, SHORTEST_INTERVAL, LONGEST_INTERVAL = 30, 2, 120

function Timer:ctor()
    cc(self):addComponent("components.behavior.EventProtocol"):exportMethods()
    self.countdowns_ = {}
end

---@param name string the event to dispatch
---@param seconds number at least 30
---@param interval number? whole seconds, from 2 to 120
function Timer:addCountdown(name, seconds, interval)
    name = tostring(name)
    assert(not self.countdowns_[name], string.format("eventName '%s' exists", name))
    assert(type(seconds) == "number" and seconds >= SHORTEST_COUNTDOWN, "invalid countdown")

    interval = type(interval) == "number" and math.floor(interval) or DEFAULT_INTERVAL
    interval = cc.clampf(interval, SHORTEST_INTERVAL, LONGEST_INTERVAL)
    self.countdowns_[name] = { left = seconds, interval = interval, untilStep = interval }
end

---Also removes the event's listeners.
---@param name string
function Timer:removeCountdown(name)
    self.countdowns_[tostring(name)] = nil
    self:removeEventListenersByEvent(tostring(name))
end

---@param timer cc.utils.Timer
---@param seconds number
local function advance(timer, seconds)
    for name, countdown in pairs(timer.countdowns_) do
        countdown.left, countdown.untilStep =
            countdown.left - seconds, countdown.untilStep - seconds
        if countdown.left <= 0 then
            print("[finish] " .. name)
            timer:dispatchEvent({ name = name, countdown = 0 })
            timer:removeCountdown(name)
        elseif countdown.untilStep <= 0 then
            print("[step] " .. name)
            countdown.untilStep = countdown.untilStep + countdown.interval
            timer:dispatchEvent({ name = name, countdown = countdown.left })
        end
    end
end

function Timer:start()
    self.handle_ = self.handle_ or scheduler.scheduleGlobal(handler(self, advance), 1)
end

function Timer:stop()
    if self.handle_ then
        scheduler.unscheduleGlobal(self.handle_)
        self.handle_ = nil
    end
end

cc.utils.Timer = Timer

return Timer
