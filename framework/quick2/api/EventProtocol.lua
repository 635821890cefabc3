-- Events for any object, from before there were components. `extend` copies the methods below
-- into the object itself. Names are the same in any letter case.

local methods = {}

---@param name string
---@param listener fun(event: table): any false ends the dispatch, and "__REMOVE__" the listener
---@param receiver table|userdata|nil is passed to `listener` before the event
---@return string handle
function methods:addEventListener(name, listener, receiver)
    self.listenerHandleIndex_ = self.listenerHandleIndex_ + 1
    local handle, key = "HANDLE_" .. self.listenerHandleIndex_, name:upper()
    local hasReceiver = type(receiver) == "table" or type(receiver) == "userdata"

    self.listeners_[key] = self.listeners_[key] or {}
    table.insert(self.listeners_[key], {
        handle = handle,
        call = hasReceiver and handler(receiver, listener) or listener,
    })
    return handle
end

---@param name string
---@param which string|function a handle, or the listener itself
function methods:removeEventListener(name, which)
    local entries = self.listeners_[name:upper()] or {}
    for index, entry in ipairs(entries) do
        if entry.handle == which or entry.call == which then
            entry.isRemoved = true
            table.remove(entries, index)
            return
        end
    end
end

---@param event { name: string, target: any }
function methods:dispatchEvent(event)
    event.name, event.target = event.name:upper(), self

    -- Listeners may add and remove listeners, so this walks a copy.
    local entries = {}
    table.insertto(entries, self.listeners_[event.name] or {})
    for _, entry in ipairs(entries) do
        local answer = entry.isRemoved or entry.call(event)
        if answer == false then
            return
        elseif answer == "__REMOVE__" then
            methods.removeEventListener(self, event.name, entry.handle)
        end
    end
end

---@param name string
function methods:removeAllEventListenersForEvent(name)
    self.listeners_[name:upper()] = nil
end

function methods:removeAllEventListeners()
    self.listeners_ = {}
end

local EventProtocol = {}

---@generic T
---@param object T
---@return T object
function EventProtocol.extend(object)
    PRINT_DEPRECATED(
        "module api.EventProtocol is deprecated, please use cc.components.behavior.EventProtocol"
    )
    table.merge(object, methods)
    table.merge(object, { listeners_ = {}, listenerHandleIndex_ = 0 })
    return object
end

return EventProtocol
