-- An object in a JSON export, whose fields are checked as they are read.

---@class StudioFields
---@field raw table
local Fields = {}
Fields.__index = Fields

---@param raw table
---@return StudioFields
function Fields.of(raw)
    return setmetatable({ raw = raw }, Fields)
end

---@param key string
---@param wanted string
---@return any never
local function refuse(key, wanted)
    return error(('its field "%s" is not %s'):format(key, wanted), 0)
end

---@param key string
---@return boolean
function Fields:has(key)
    return self.raw[key] ~= nil
end

---@param key string
---@param default number?
---@return number
function Fields:number(key, default)
    local value = self.raw[key]
    if type(value) == "boolean" then
        return value and 1 or 0
    end
    return value == nil and (default or 0) or tonumber(value) or refuse(key, "a number")
end

---@param key string
---@param default boolean?
---@return boolean
function Fields:flag(key, default)
    local value = self.raw[key]
    if value == nil then
        return default or false
    elseif type(value) ~= "boolean" and not tonumber(value) then
        refuse(key, "true or false")
    end
    return value ~= false and tonumber(value) ~= 0
end

---@param key string
---@param default string?
---@return string
function Fields:text(key, default)
    local value = self.raw[key]
    if value ~= nil and type(value) ~= "string" and type(value) ~= "number" then
        refuse(key, "a string")
    end
    return tostring(value or default or "")
end

---@param key string
---@return any[] items none, if the field is absent
function Fields:list(key)
    local value = self.raw[key]
    if value ~= nil and value ~= "" and type(value) ~= "table" then
        refuse(key, "a list or an object")
    end
    return type(value) == "table" and value or {}
end

---@param key string
---@return StudioFields object an empty one, if the field is absent
function Fields:object(key)
    return Fields.of(self:list(key))
end

---@param key string
---@return StudioFields[]
function Fields:objects(key)
    local objects = {}
    for index, item in ipairs(self:list(key)) do
        objects[index] = type(item) == "table" and Fields.of(item)
            or refuse(key, "a list of objects")
    end
    return objects
end

---@param prefix string such as "scale", for the fields scaleX and scaleY
---@param default number?
---@return cc.Point
function Fields:point(prefix, default)
    return { x = self:number(prefix .. "X", default), y = self:number(prefix .. "Y", default) }
end

---@param prefix string such as "inner", for the fields innerWidth and innerHeight
---@param default number?
---@return cc.Size
function Fields:size(prefix, default)
    local width, height = prefix .. "Width", prefix .. "Height"
    if prefix == "" then
        width, height = "width", "height"
    end
    return { width = self:number(width, default), height = self:number(height, default) }
end

---@param prefix string such as "color", for the fields colorR, colorG and colorB
---@param default integer[]? white, if left out
---@return cc.Color
function Fields:color(prefix, default)
    local red, green, blue = unpack(default or { 255, 255, 255 })
    return {
        r = self:number(prefix .. "R", red),
        g = self:number(prefix .. "G", green),
        b = self:number(prefix .. "B", blue),
        a = 255,
    }
end

return Fields
