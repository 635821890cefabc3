-- Components give an object behaviour without a parent class. Nothing here uses a metatable: the
-- methods are written straight into the object, or into a node's peer.

local Registry = require("framework.cc.Registry")

local GameObject = {}

---Builds the named component and attaches it.
---@param object table
---@param name string such as "components.behavior.EventProtocol"
---@return cc.Component component not the object; its `exportMethods` returns that
local function addComponent(object, name)
    local component = Registry.newObject(name)
    object.components_[name] = component
    component:bind_(object)
    return component
end

---@param object table
---@param name string
---@return cc.Component?
local function getComponent(object, name)
    return object.components_[name]
end

---@param object table
---@param name string
---@return boolean
local function checkComponent(object, name)
    return object.components_[name] ~= nil
end

---@param object table
---@param name string
local function removeComponent(object, name)
    if object.components_[name] then
        object.components_[name]:unbind_()
        object.components_[name] = nil
    end
end

---Lets `object` hold components; `cc(object)` is short for this. A second call forgets the
---components that it had, though the methods that they exported stay.
---@param object any a table or an engine object
---@return any object
function GameObject.extend(object)
    object.components_ = {}
    object.addComponent = addComponent
    object.getComponent = getComponent
    object.checkComponent = checkComponent
    object.removeComponent = removeComponent
    return object
end

return GameObject
