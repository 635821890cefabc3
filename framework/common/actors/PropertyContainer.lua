---A value that tools and other actors can reach by name, without knowing its owner's class.
---@class ActorProperty
---@field name string
---@field get fun(): any
---@field set fun(value: any)? nil if it is read-only

---What proxies and components have in common: a property map.
---@class PropertyContainer : Class
---@field properties_ ActorProperty[]
---@field propertiesByName_ table<string, ActorProperty>
local PropertyContainer = class("PropertyContainer")

function PropertyContainer:ctor()
    self.properties_, self.propertiesByName_ = {}, {}
end

---For subclasses: the place to call `AddProperty`.
function PropertyContainer:BuildPropertyMap() end

---@param name string
---@param get fun(): any
---@param set fun(value: any)?
function PropertyContainer:AddProperty(name, get, set)
    if self.propertiesByName_[name] then
        error(string.format('%s already has a property "%s"', self.__cname, name), 2)
    end
    self.propertiesByName_[name] = { name = name, get = get, set = set }
    table.insert(self.properties_, self.propertiesByName_[name])
end

---@param name string
function PropertyContainer:RemoveProperty(name)
    table.removebyvalue(self.properties_, self.propertiesByName_[name])
    self.propertiesByName_[name] = nil
end

---@param name string
---@return ActorProperty?
function PropertyContainer:GetProperty(name)
    return self.propertiesByName_[name]
end

---@return ActorProperty[] properties in the order in which they were added
function PropertyContainer:GetPropertyList()
    return table.values(self.properties_)
end

return PropertyContainer
