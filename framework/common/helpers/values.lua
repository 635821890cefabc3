---`value` as a number, or 0.
---@param value any
---@param base integer?
---@return number
function checknumber(value, base)
    return tonumber(value, base or 10) or 0
end

---`value` rounded to a whole number, or 0.
---@param value any
---@return integer
function checkint(value)
    return math.round(checknumber(value))
end

---False for nil and false, true for everything else.
---@param value any
---@return boolean
function checkbool(value)
    return not not value
end

---`value` if it is a table, otherwise a new empty one.
---@param value any
---@return table
function checktable(value)
    return type(value) == "table" and value or {}
end

---Whether `container` is a table or an engine object with something under `key`.
---@param container any
---@param key any
---@return boolean
function isset(container, key)
    local kind = type(container)
    return (kind == "table" or kind == "userdata") and container[key] ~= nil
end

---@param value any
---@param copies table<table, table> each table met so far, and its copy, so that cycles end
---@return any
local function deepCopy(value, copies)
    if type(value) ~= "table" then
        return value
    end
    if not copies[value] then
        local copy = {}
        copies[value] = copy
        for key, field in pairs(value) do
            copy[deepCopy(key, copies)] = deepCopy(field, copies)
        end
        setmetatable(copy, getmetatable(value))
    end
    return copies[value]
end

---Copies a table and every table inside it, keys included. Metatables are shared, not copied.
---An instance holds its class in the field `class`, so that field gets a copy of the class.
---@generic T
---@param value T
---@return T
function clone(value)
    return deepCopy(value, {})
end

---Binds a method to its object, for use as a callback: `handler(self, self.onTap)`.
---@param object any becomes `self`
---@param method function
---@return function
function handler(object, method)
    return function(...)
        return method(object, ...)
    end
end
