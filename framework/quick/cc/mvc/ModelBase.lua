-- A model's class lists its properties in `schema`, each with a type and perhaps a default. The
-- value of the property "hp" is kept in the field `hp_`.
--
-- `schema` is a table on the class, so a subclass that adds to it must copy it first, or it changes
-- its parent's too:
--
--     Actor.schema = clone(cc.mvc.ModelBase.schema)
--     Actor.schema.hp = { "number", 10 }

---@class cc.mvc.ModelBase : Class
local ModelBase = class("ModelBase")

ModelBase.idkey = "id"
ModelBase.schema = { id = { "string" } }
ModelBase.fields = { "id" }

---@param model cc.mvc.ModelBase
---@param method string
---@param problem string
local function fail(model, method, problem)
    error(string.format("%s:%s() - %s", model.class.__cname, method, problem), 2)
end

---@param model cc.mvc.ModelBase
---@param method string
---@param property string
---@param value any
---@return any value
local function checked(model, method, property, value)
    local expected = model.class.schema[property][1]
    if type(value) ~= expected then
        local problem = "type mismatch, %s expected %s, actual is %s"
        fail(model, method, problem:format(property, expected, type(value)))
    end
    return value
end

---@param default any a function is called, and a table copied, so that instances share nothing
---@return any
local function freshValue(default)
    if type(default) == "function" then
        return default()
    end
    return clone(default)
end

---@param properties table?
function ModelBase:ctor(properties)
    cc(self):addComponent("components.behavior.EventProtocol"):exportMethods()
    self.isModelBase_ = true
    self:setProperties(checktable(properties))
end

---@return any
function ModelBase:getId()
    local id = self[self.class.idkey .. "_"]
    if id == nil then
        fail(self, "getId", "invalid id")
    end
    return id
end

---@return boolean
function ModelBase:isValidId()
    local id = self[self.class.idkey .. "_"]
    return type(id) == "string" and #id > 0
end

---Sets the properties that the schema lists, and gives those that are still unset their defaults.
---@param properties table
---@return self
function ModelBase:setProperties(properties)
    if type(properties) ~= "table" then
        fail(self, "setProperties", "invalid properties")
    end

    for property, rule in pairs(self.class.schema) do
        local field, value = property .. "_", properties[property]
        if value ~= nil then
            if rule[1] == "number" then
                value = tonumber(value)
            end
            self[field] = checked(self, "setProperties", property, value)
        elseif self[field] == nil then
            self[field] = freshValue(rule[2])
        end
    end
    return self
end

---@param names string[]? the class's `fields` by default
---@param leftOut string[]?
---@return table
function ModelBase:getProperties(names, leftOut)
    local properties = {}
    for _, property in ipairs(type(names) == "table" and names or self.class.fields) do
        properties[property] = checked(self, "getProperties", property, self[property .. "_"])
    end
    for _, property in ipairs(checktable(leftOut)) do
        properties[property] = nil
    end
    return properties
end

return ModelBase
