-- Gives an object named states, and events that lead from one to another:
--
--     door:setupState({
--         initial = "shut",
--         events = { { name = "push", from = "shut", to = "open" } },
--         callbacks = { onenteropen = function(event) print("creak") end },
--     })
--     door:doEvent("push")
--
-- A change runs these callbacks, where they exist. Each step has one for this event or state, and
-- then one for all of them.
--
--     onbefore<event>   onbeforeevent     false cancels
--     onleave<state>    onleavestate      false cancels; "async" waits for event.transition()
--     onenter<state>    onenterstate      the state has changed by now
--                       onchangestate
--     onafter<event>    onafterevent

local Component = require("framework.cc.components.Component")

---@class StateEvent
---@field name string
---@field from string
---@field to string
---@field args any[] the extra arguments of `doEvent`
---@field transition (fun(): integer)? completes a change that is waiting
---@field cancel fun()?

---@class StateRule
---@field name string
---@field from string|string[]|nil any state by default
---@field to string?

---@class StateConfig
---@field initial string|{ state: string, event: string?, defer: boolean? }|nil
---@field events StateRule[]?
---@field callbacks table<string, fun(event: StateEvent): any>?
---@field terminal string|string[]|nil
---@field final string|string[]|nil another name for `terminal`

---@class cc.StateMachine : cc.Component
---@field map_ table<string, table<string, string>> for each event, where it leads from each state
local StateMachine = class("StateMachine", Component)

StateMachine.VERSION = "2.2.0"

-- What `doEvent` returns
StateMachine.SUCCEEDED = 1
StateMachine.NOTRANSITION = 2
StateMachine.CANCELLED = 3
StateMachine.PENDING = 4
StateMachine.FAILURE = 5

StateMachine.INVALID_TRANSITION_ERROR = "INVALID_TRANSITION_ERROR"
StateMachine.PENDING_TRANSITION_ERROR = "PENDING_TRANSITION_ERROR"
StateMachine.INVALID_CALLBACK_ERROR = "INVALID_CALLBACK_ERROR"

StateMachine.WILDCARD = "*"
StateMachine.ASYNC = "ASYNC"

local NO_STATE = "none"

function StateMachine:ctor()
    StateMachine.super.ctor(self, "StateMachine")
end

---@param machine cc.StateMachine
---@param rule StateRule
local function addRule(machine, rule)
    local routes = machine.map_[rule.name] or {}
    local from = rule.from or StateMachine.WILDCARD
    for _, source in ipairs(type(from) == "table" and from or { from }) do
        routes[source] = rule.to or source
    end
    machine.map_[rule.name] = routes
end

---Defines the states and, unless it is deferred, enters the first.
---@param config StateConfig
---@return any target
function StateMachine:setupState(config)
    assert(type(config) == "table", "StateMachine:ctor() - invalid config")
    self.current_, self.inTransition_, self.map_ = NO_STATE, false, {}
    self.callbacks_ = config.callbacks or {}
    self.terminal_ = config.terminal or config.final

    local initial = config.initial
    if type(initial) == "string" then
        initial = { state = initial }
    end
    local firstEvent = initial and initial.event or "startup"

    if initial then
        addRule(self, { name = firstEvent, from = NO_STATE, to = initial.state })
    end
    for _, rule in ipairs(config.events or {}) do
        addRule(self, rule)
    end
    if initial and not initial.defer then
        self:doEvent(firstEvent)
    end
    return self.target_
end

---@return string
function StateMachine:getState()
    return self.current_
end

---@param state string|string[] one state, or any of several
---@return boolean
function StateMachine:isState(state)
    if type(state) == "table" then
        return table.indexof(state, self.current_) ~= false
    end
    return state == self.current_
end

---@return boolean
function StateMachine:isReady()
    return self.current_ ~= NO_STATE
end

---@return boolean
function StateMachine:isFinishedState()
    return self:isState(self.terminal_)
end

---@param machine cc.StateMachine
---@param name string
---@return string? state where the event leads from the current one
local function destination(machine, name)
    local routes = machine.map_[name]
    return routes[machine.current_] or routes[StateMachine.WILDCARD]
end

---@param name string
---@return boolean
function StateMachine:canDoEvent(name)
    return not self.inTransition_ and destination(self, name) ~= nil
end

---@param name string
---@return boolean
function StateMachine:cannotDoEvent(name)
    return not self:canDoEvent(name)
end

---Runs a callback if there is one, under its full name or else its short one.
---@param machine cc.StateMachine
---@param event StateEvent
---@param name string
---@param shortName string?
---@return any
local function notify(machine, event, name, shortName)
    local callback = machine.callbacks_[name] or shortName and machine.callbacks_[shortName]
    if callback then
        return callback(event)
    end
    return nil
end

---@param machine cc.StateMachine
---@param event StateEvent
---@return boolean allowed
local function announce(machine, event)
    return notify(machine, event, "onbefore" .. event.name) ~= false
        and notify(machine, event, "onbeforeevent") ~= false
end

---@param machine cc.StateMachine
---@param event StateEvent
local function conclude(machine, event)
    notify(machine, event, "onafter" .. event.name, "on" .. event.name)
    notify(machine, event, "onafterevent", "onevent")
end

---@param machine cc.StateMachine
---@param event StateEvent
---@return integer result
local function enter(machine, event)
    machine.current_, machine.inTransition_ = event.to, false
    notify(machine, event, "onenter" .. event.to, "on" .. event.to)
    notify(machine, event, "onenterstate", "onstate")
    notify(machine, event, "onchangestate")
    conclude(machine, event)
    return StateMachine.SUCCEEDED
end

---@param answer any
---@return boolean
local function asksToWait(answer)
    return tostring(answer):upper() == StateMachine.ASYNC
end

---@param machine cc.StateMachine
---@param event StateEvent
---@return integer? result nil if a callback called `event.cancel`
local function leave(machine, event)
    machine.inTransition_ = true
    function event.transition()
        return enter(machine, event)
    end
    -- Called later, this leaves the machine waiting: only `doEventForce` gets it going again.
    function event.cancel()
        event.transition = nil
        conclude(machine, event)
    end

    local own = notify(machine, event, "onleave" .. event.from)
    local general = notify(machine, event, "onleavestate")
    if own == false or general == false then
        machine.inTransition_, event.transition, event.cancel = false, nil, nil
        return StateMachine.CANCELLED
    elseif asksToWait(own) or asksToWait(general) then
        return StateMachine.PENDING
    end

    machine.inTransition_ = false
    return event.transition and event.transition()
end

---@param machine cc.StateMachine
---@param event StateEvent
---@return integer result
local function refuse(machine, event)
    local kind, reason = StateMachine.INVALID_TRANSITION_ERROR, "in current state " .. event.from
    if machine.inTransition_ then
        kind, reason =
            StateMachine.PENDING_TRANSITION_ERROR, "because previous transition did not complete"
    end
    local summary = "%s [StateMachine] ERROR: error %s, event %s, from %s to %s"
    printf(summary, tostring(machine.target_), kind, event.name, event.from, event.to)
    printError("event %s inappropriate %s", event.name, reason)
    return StateMachine.FAILURE
end

---@param machine cc.StateMachine
---@param name string
---@param ... any
---@return StateEvent
local function newEvent(machine, name, ...)
    local from = machine.current_
    return { name = name, from = from, to = destination(machine, name) or from, args = { ... } }
end

---Fires an event, if the current state allows it.
---@param name string
---@param ... any reach the callbacks as `event.args`
---@return integer? result such as `StateMachine.SUCCEEDED`
function StateMachine:doEvent(name, ...)
    assert(self.map_[name], "StateMachine:doEvent() - invalid event " .. tostring(name))
    local event = newEvent(self, name, ...)

    if self:cannotDoEvent(name) then
        return refuse(self, event)
    elseif not announce(self, event) then
        return StateMachine.CANCELLED
    elseif event.from == event.to then
        conclude(self, event)
        return StateMachine.NOTRANSITION
    end
    return leave(self, event)
end

---Fires an event that nothing can cancel or delay. The `onleave` callbacks are skipped.
---@param name string
---@param ... any
---@return integer result
function StateMachine:doEventForce(name, ...)
    local event = newEvent(self, name, ...)
    self.inTransition_ = false

    announce(self, event)
    if event.from == event.to then
        conclude(self, event)
        return StateMachine.NOTRANSITION
    end
    return enter(self, event)
end

local EXPORTED = {
    "setupState",
    "getState",
    "isState",
    "isReady",
    "isFinishedState",
    "canDoEvent",
    "cannotDoEvent",
    "doEvent",
    "doEventForce",
}

---@return any target
function StateMachine:exportMethods()
    return self:exportMethods_(EXPORTED):getTarget()
end

return StateMachine
