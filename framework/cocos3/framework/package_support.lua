-- A package is a module with a short name: `cc.load("mvc")` is `require("packages.mvc.init")`.
--
-- A package that is a class can serve as a component. `cc.bind(hero, "event")` makes an instance
-- of it for the hero, and the instance writes forwarding methods into the hero. So the hero gains
-- abilities without any change to its chain of classes.

---@type table<string, any>
cc.loaded_packages = {}

---@param name string
---@param package any what `cc.load(name)` is to return
function cc.register(name, package)
    cc.loaded_packages[name] = package
end

---@param caller string
---@param name any
local function checkName(caller, name)
    if type(name) ~= "string" or name == "" then
        error(string.format('cc.%s() - invalid package name "%s"', caller, tostring(name)), 3)
    end
end

---@param ... string
---@return any ... a package for each name
function cc.load(...)
    assert(..., "cc.load() - invalid package names")
    local packages = {}
    for index, name in ipairs({ ... }) do
        checkName("load", name)
        if not cc.loaded_packages[name] then
            cc.register(name, require("packages." .. name .. ".init"))
            printInfo('cc.load() - load module "packages.%s.init"', name)
        end
        packages[index] = cc.loaded_packages[name]
    end
    return unpack(packages)
end

---Gives `target` each component that it lacks, after those that the component `depends` on.
---@generic T
---@param target T a table or an engine object
---@param ... string
---@return T target
function cc.bind(target, ...)
    if type(target) ~= "table" and type(target) ~= "userdata" then
        error("cc.bind() - invalid target, expected is object, actual is " .. type(target))
    end
    assert(..., "cc.bind() - package names expected")

    target.components_ = target.components_ or {}
    for _, name in ipairs({ ... }) do
        local Component = cc.load(name)
        if not target.components_[name] then
            for _, needed in ipairs(Component.depends or {}) do
                cc.bind(target, needed)
            end
            target.components_[name] = Component:create()
            target.components_[name]:bind(target)
        end
    end
    return target
end

---@param target any
---@param ... string
---@return any target nil if it never had a component
function cc.unbind(target, ...)
    local components = target.components_
    if not components then
        return nil
    end
    assert(..., "cc.unbind() - invalid package names")

    for _, name in ipairs({ ... }) do
        checkName("unbind", name)
        assert(components[name], string.format('cc.unbind() - component "%s" not found', name))
        components[name]:unbind(target)
        components[name] = nil
    end
    return target
end

---Writes methods into `target` that call the component's, with the component as `self`. They
---replace whatever the target had under those names.
---@param target any
---@param component table
---@param names string[]
function cc.setmethods(target, component, names)
    for _, name in ipairs(names) do
        local method = component[name]
        target[name] = function(_, ...)
            return method(component, ...)
        end
    end
end

---@param target any
---@param names string[]
function cc.unsetmethods(target, names)
    for _, name in ipairs(names) do
        target[name] = nil
    end
end
