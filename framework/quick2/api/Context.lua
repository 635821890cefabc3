---Named settings that also have events.
---@class Context : Class
local Context = class("Context")

function Context:ctor()
    self.config = {}
    require("framework.api.EventProtocol").extend(self)
end

---@param key any
---@param value any
function Context:set(key, value)
    self.config[key] = value
end

---@param key any
---@param default any
---@return any
function Context:get(key, default)
    local value = self.config[key]
    if value == nil then
        return default
    end
    return value
end

return Context
