---Remembers the listeners that it adds to a dispatcher, so that they can all be removed at once.
---A view uses one to listen to a model that outlives it.
---@class cc.EventProxy : Class
---@field handles_ { [1]: string, [2]: string }[] each listener's event name and handle
local EventProxy = class("EventProxy")

-- The two places in an entry of `handles_`
local NAME, HANDLE = 1, 2

---@param proxy cc.EventProxy
---@param event { name: string } one of the view's
local function leaveWithView(proxy, event)
    if event.name == "exit" then
        proxy:removeAllEventListeners()
    end
end

---@param dispatcher table anything with EventProtocol's methods
---@param view cc.Node? when this node exits, the listeners are removed
function EventProxy:ctor(dispatcher, view)
    self.eventDispatcher_, self.handles_ = dispatcher, {}
    if view then
        -- As in quick, this makes the view forget any components that it has.
        cc(view)
        view:addNodeEventListener(cc.NODE_EVENT, handler(self, leaveWithView))
    end
end

---@param name string
---@param listener fun(event: table)
---@param tag any
---@return self
---@return string handle
function EventProxy:addEventListener(name, listener, tag)
    local handle = self.eventDispatcher_:addEventListener(name, listener, tag)
    table.insert(self.handles_, { name, handle })
    return self, handle
end

---@param name string
---@return string? handle of the first listener for that event
function EventProxy:getEventHandle(name)
    for _, entry in ipairs(self.handles_) do
        if entry[NAME] == name then
            return entry[HANDLE]
        end
    end
    return nil
end

---@param proxy cc.EventProxy
---@param field integer NAME or HANDLE
---@param value string
local function forget(proxy, field, value)
    for position = #proxy.handles_, 1, -1 do
        if proxy.handles_[position][field] == value then
            table.remove(proxy.handles_, position)
        end
    end
end

---@param handle string
---@return self
function EventProxy:removeEventListener(handle)
    self.eventDispatcher_:removeEventListener(handle)
    forget(self, HANDLE, handle)
    return self
end

---If this proxy listens for the event, removes every listener for it, other people's too.
---@param name string
---@return self
function EventProxy:removeAllEventListenersForEvent(name)
    if self:getEventHandle(name) then
        self.eventDispatcher_:removeEventListenersByEvent(name)
        forget(self, NAME, name)
    end
    return self
end

---@return self
function EventProxy:removeAllEventListeners()
    for _, entry in ipairs(self.handles_) do
        self.eventDispatcher_:removeEventListener(entry[HANDLE])
    end
    self.handles_ = {}
    return self
end

return EventProxy
