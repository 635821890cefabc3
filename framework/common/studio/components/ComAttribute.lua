-- `ComAttribute`: values by name, which a script sets or a JSON file gives.

local classes = require("moonlens.studio.classes")
local files = require("moonlens.studio.files")
local host = require("moonlens.studio.host")
local warn = require("moonlens.host").warn

local ComAttribute = {}

---@type table<userdata, { set: table, parsed: table }>
local stores = require("moonlens.studio.states")(function()
    return { set = {}, parsed = {} }
end)

---@return cc.Ref
function ComAttribute.create()
    return host.newComponent(classes.ComAttribute, "CCComAttribute")
end

ComAttribute.createInstance = ComAttribute.create

---@param name string
---@return boolean succeeded
function ComAttribute:parse(name)
    local succeeded, result = pcall(files.within, name, function()
        return files.read(name)
    end)
    if succeeded then
        stores[self].parsed = result
    else
        warn(result)
    end
    return succeeded
end

---@param value any
---@return number
local function toFloat(value)
    return tonumber(value) or value == true and 1 or 0
end

---Each type converts a value of any other, as `cocos2d::Value` does.
local CONVERSIONS = {
    Float = toFloat,
    Int = function(value)
        return (math.modf(toFloat(value)))
    end,
    Bool = function(value)
        return value ~= nil and value ~= false and value ~= 0 and value ~= "0" and value ~= "false"
    end,
    String = function(value)
        return value == nil and "" or tostring(value)
    end,
}
CONVERSIONS.CString = CONVERSIONS.String

for kind, convert in pairs(CONVERSIONS) do
    ComAttribute["set" .. kind] = function(self, key, value)
        stores[self].set[key] = convert(value)
    end
    ComAttribute["get" .. kind] = function(self, key, default)
        local set, parsed = stores[self].set[key], stores[self].parsed[key]
        if set ~= nil then
            return convert(set)
        elseif parsed ~= nil then
            return convert(parsed)
        end
        return convert(default)
    end
end

return ComAttribute
