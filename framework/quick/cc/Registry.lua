---Classes and shared objects, by name. `addComponent` finds its components here.
---@class cc.Registry : Class
local Registry = class("Registry")

Registry.classes_ = {}
Registry.objects_ = {}

---@param holds any
---@param message string with one "%s" for the name
---@param name any
local function check(holds, message, name)
    if not holds then
        error("Registry." .. message:format(tostring(name)), 2)
    end
end

---@param Class Class
---@param name string? the class's own name by default
function Registry.add(Class, name)
    check(type(Class) == "table" and Class.__cname, "add() - invalid class")
    name = name or Class.__cname
    check(not Registry.exists(name), 'add() - class "%s" already exists', name)
    Registry.classes_[name] = Class
end

---@param name string
function Registry.remove(name)
    check(Registry.exists(name), 'remove() - class "%s" not found', name)
    Registry.classes_[name] = nil
end

---@param name string
---@return boolean
function Registry.exists(name)
    return Registry.classes_[name] ~= nil
end

---Makes an instance of a registered class. Any other name is tried as a module. An error inside
---that module is swallowed, and reported only as "invalid class".
---@param name string
---@param ... any passed to `new`
---@return any
function Registry.newObject(name, ...)
    if not Registry.exists(name) then
        pcall(function()
            Registry.add(require(name), name)
        end)
    end
    check(Registry.exists(name), 'newObject() - invalid class "%s"', name)
    return Registry.classes_[name].new(...)
end

---@param object any
---@param name string
function Registry.setObject(object, name)
    check(not Registry.isObjectExists(name), 'setObject() - object "%s" already exists', name)
    check(object ~= nil, 'setObject() - object "%s" is nil', name)
    Registry.objects_[name] = object
end

---@param name string
---@return any
function Registry.getObject(name)
    check(Registry.isObjectExists(name), 'getObject() - object "%s" not exists', name)
    return Registry.objects_[name]
end

---@param name string
function Registry.removeObject(name)
    check(Registry.isObjectExists(name), 'removeObject() - object "%s" not exists', name)
    Registry.objects_[name] = nil
end

---@param name string
---@return boolean
function Registry.isObjectExists(name)
    return Registry.objects_[name] ~= nil
end

return Registry
