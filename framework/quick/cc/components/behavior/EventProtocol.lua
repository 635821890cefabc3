-- Lets any object announce events by name:
--
--     cc(hero):addComponent("components.behavior.EventProtocol"):exportMethods()
--     hero:addEventListener("HURT", function(event) print(event.damage) end)
--     hero:dispatchEvent({ name = "HURT", damage = 3 })
--
-- Here, listeners run in the order in which they were added. quick keeps them in a hash table, so
-- its order is arbitrary: do not rely on one.

local Component = require("framework.cc.components.Component")

---@class EventListener
---@field callback fun(event: table)
---@field handle string
---@field tag any
---@field removed boolean?

---@class cc.EventProtocol : cc.Component
---@field listeners_ table<string, EventListener[]> by event name, in upper case
local EventProtocol = class("EventProtocol", Component)

---@param protocol cc.EventProtocol
---@param format string
---@param ... any
local function trace(protocol, format, ...)
    if DEBUG > 1 then
        printInfo("%s [EventProtocol] " .. format, tostring(protocol.target_), ...)
    end
end

---@param event table
local function stop(event)
    event.stop_ = true
end

function EventProtocol:ctor()
    EventProtocol.super.ctor(self, "EventProtocol")
    self.listeners_ = {}
    self.nextListenerHandleIndex_ = 0
end

---@param name string in any letter case
---@param callback fun(event: table)
---@param tag any for `removeEventListenersByTag`
---@return string handle for `removeEventListener`
function EventProtocol:addEventListener(name, callback, tag)
    assert(
        type(name) == "string" and name ~= "",
        "EventProtocol:addEventListener() - invalid eventName"
    )
    if type(tag) == "table" or type(tag) == "userdata" then
        PRINT_DEPRECATED(
            "EventProtocol:addEventListener(eventName, listener, target) is deprecated, please use "
                .. "EventProtocol:addEventListener(eventName, handler(target, listener), tag)"
        )
        callback, tag = handler(tag, callback), nil
    end

    self.nextListenerHandleIndex_ = self.nextListenerHandleIndex_ + 1
    local listener =
        { callback = callback, handle = tostring(self.nextListenerHandleIndex_), tag = tag or "" }

    name = name:upper()
    self.listeners_[name] = self.listeners_[name] or {}
    table.insert(self.listeners_[name], listener)
    trace(
        self,
        "addEventListener() - event: %s, handle: %s, tag: %s",
        name,
        listener.handle,
        tostring(listener.tag)
    )
    return listener.handle
end

---Whether each listener finds its own tag in `event.tag`. 2.x leaves that field to the program.
EventProtocol.TAGS_EVENTS = true

---Calls the event's listeners at once, all with this same table. One of them can call
---`event:stop()` to keep it from the rest.
---@param event table with a `name`, and whatever else the listeners need
---@return any target or nil, if nobody has listened for this event
function EventProtocol:dispatchEvent(event)
    local name = tostring(event.name):upper()
    event.name = name
    trace(self, "dispatchEvent() - event %s", name)

    local listeners = self.listeners_[name]
    if not listeners then
        return nil
    end

    event.target, event.stop, event.stop_ = self.target_, stop, false
    for position = 1, #listeners do
        local listener = listeners[position]
        if not listener.removed and not event.stop_ then
            trace(
                self,
                "dispatchEvent() - dispatching event %s to listener %s",
                name,
                listener.handle
            )
            if EventProtocol.TAGS_EVENTS then
                event.tag = listener.tag
            end
            listener.callback(event)
        end
    end
    return self.target_
end

---A dispatch may be walking a list, so lists are replaced and never shortened.
---@param protocol cc.EventProtocol
---@param field "handle"|"tag"
---@param value any
local function removeWhere(protocol, field, value)
    for name, listeners in pairs(protocol.listeners_) do
        local kept = {}
        for _, listener in ipairs(listeners) do
            if listener[field] == value then
                listener.removed = true
                trace(
                    protocol,
                    "removeEventListener() - remove listener [%s] for event %s",
                    listener.handle,
                    name
                )
            else
                kept[#kept + 1] = listener
            end
        end
        protocol.listeners_[name] = kept
    end
end

---@param handle string
---@return any target
function EventProtocol:removeEventListener(handle)
    removeWhere(self, "handle", handle)
    return self.target_
end

---@param tag any
---@return any target
function EventProtocol:removeEventListenersByTag(tag)
    removeWhere(self, "tag", tag)
    return self.target_
end

---Removes every listener for the event, whoever added it.
---@param name string
---@return any target
function EventProtocol:removeEventListenersByEvent(name)
    self.listeners_[string.upper(name)] = nil
    trace(self, "removeAllEventListenersForEvent() - remove all listeners for event %s", name)
    return self.target_
end

---@return any target
function EventProtocol:removeAllEventListeners()
    self.listeners_ = {}
    trace(self, "removeAllEventListeners() - remove all listeners")
    return self.target_
end

---@param name string
---@return boolean
function EventProtocol:hasEventListener(name)
    local listeners = self.listeners_[tostring(name):upper()]
    return listeners ~= nil and #listeners > 0
end

---@return any target
function EventProtocol:dumpAllEventListeners()
    require("moonlens.dumpListeners")("EventProtocol", self.listeners_)
    return self.target_
end

local EXPORTED = {
    "addEventListener",
    "dispatchEvent",
    "hasEventListener",
    "removeEventListener",
    "removeEventListenersByTag",
    "removeEventListenersByEvent",
    "removeAllEventListeners",
    "dumpAllEventListeners",
    -- quick exports this name without defining it, so calling it fails.
    "removeAllEventListenersForEvent",
}

---@return any target
function EventProtocol:exportMethods()
    return self:exportMethods_(EXPORTED):getTarget()
end

return EventProtocol
