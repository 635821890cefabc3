-- The component that `cc.bind(object, "event")` adds: the object can then announce events by name,
-- to whoever has asked to hear them. Letter case in a name does not matter.
--
-- The original calls listeners in the order of `pairs`. Here they run in the order added.

---@class EventComponent : StockClass
---@field target_ any
---@field listeners_ table<string, { handle: string, callback: function, tag: any, isRemoved: boolean? }[]>
local Event = class("Event")

local EXPORTED = {
    "addEventListener",
    "dispatchEvent",
    "hasEventListener",
    "removeEventListener",
    "removeEventListenersByTag",
    "removeEventListenersByEvent",
    "removeAllEventListeners",
    "dumpAllEventListeners",
}

---@param target any
function Event:bind(target)
    self.target_, self.listeners_, self.handlesGiven_ = target, {}, 0
    cc.setmethods(target, self, EXPORTED)
end

---@param target any
function Event:unbind(target)
    self.target_, self.listeners_ = nil, {}
    cc.unsetmethods(target, EXPORTED)
end

---@param name string
---@param callback fun(event: table)
---@param tag any for `removeEventListenersByTag`
---@return any target
---@return string handle for `removeEventListener`
function Event:addEventListener(name, callback, tag)
    assert(type(name) == "string" and name ~= "", "Event:addEventListener() - invalid eventName")
    self.handlesGiven_ = self.handlesGiven_ + 1
    local listener = { handle = tostring(self.handlesGiven_), callback = callback, tag = tag or "" }

    name = name:upper()
    self.listeners_[name] = self.listeners_[name] or {}
    table.insert(self.listeners_[name], listener)
    return self.target_, listener.handle
end

Event.on = Event.addEventListener

---@param event table
local function stop(event)
    event.stop_ = true
end

---Hands `event` to each listener for its name, until one of them calls `event:stop()`.
---@param event { name: string, [string]: any }
---@return any target or nil if nobody ever listened for the name
function Event:dispatchEvent(event)
    event.name = tostring(event.name):upper()
    local listeners = self.listeners_[event.name]
    if not listeners then
        return nil
    end

    event.target, event.stop, event.stop_ = self.target_, stop, false
    for index = 1, #listeners do
        local listener = listeners[index]
        if not listener.isRemoved and not event.stop_ then
            event.tag = listener.tag
            listener.callback(event)
        end
    end
    return self.target_
end

---Makes new lists, so that a dispatch that is under way keeps its place in the old one.
---@param field "handle"|"tag"
---@param value any
---@return any target
function Event:removeWhere_(field, value)
    for name, listeners in pairs(self.listeners_) do
        local kept = {}
        for _, listener in ipairs(listeners) do
            listener.isRemoved = listener[field] == value
            if not listener.isRemoved then
                table.insert(kept, listener)
            end
        end
        self.listeners_[name] = kept
    end
    return self.target_
end

---@param handle string
---@return any target
function Event:removeEventListener(handle)
    return self:removeWhere_("handle", handle)
end

---@param tag any
---@return any target
function Event:removeEventListenersByTag(tag)
    return self:removeWhere_("tag", tag)
end

---@param name string
---@return any target
function Event:removeEventListenersByEvent(name)
    self.listeners_[name:upper()] = nil
    return self.target_
end

---@return any target
function Event:removeAllEventListeners()
    self.listeners_ = {}
    return self.target_
end

---As in the original, asking about a name that nobody ever listened for is an error.
---@param name string
---@return boolean
function Event:hasEventListener(name)
    return next(self.listeners_[tostring(name):upper()]) ~= nil
end

---@return any target
function Event:dumpAllEventListeners()
    require("moonlens.dumpListeners")("Event", self.listeners_)
    return self.target_
end

return Event
