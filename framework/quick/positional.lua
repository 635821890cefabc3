-- With USE_DEPRECATED_EVENT_ARGUMENTS, some listeners get an event's fields as separate arguments.

local positional = {}

---@param spread fun(event: table): ...
---@return fun(listener: function): function
local function adapter(spread)
    return function(listener)
        if not USE_DEPRECATED_EVENT_ARGUMENTS then
            return listener
        end
        return function(event)
            return listener(spread(event))
        end
    end
end

positional.touch = adapter(function(event)
    return event.name, event.x, event.y, event.prevX, event.prevY
end)

positional.keypad = adapter(function(event)
    return event.name
end)

positional.acceleration = adapter(function(event)
    return event.x, event.y, event.z, event.timestamp
end)

return positional
