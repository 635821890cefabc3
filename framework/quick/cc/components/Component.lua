---A piece of behaviour that is attached to another object, its target. The component keeps the
---state, and can lend its methods to the target.
---@class cc.Component : Class
---@field target_ any
---@field getName fun(self: cc.Component): string
---@field getDepends fun(self: cc.Component): string[]
---@field getTarget fun(self: cc.Component): any
local Component = class("Component")

---@param name string
---@param depends string[]? components that the target needs before this one
function Component:ctor(name, depends)
    self.name_, self.depends_ = name, checktable(depends)
end

for getter, field in pairs({ getName = "name_", getDepends = "depends_", getTarget = "target_" }) do
    Component[getter] = function(self)
        return self[field]
    end
end

---Gives the target a forwarder for each method, unless it has something of that name already.
---A forwarder drops the target's `self`, and calls the method on the component.
---@param names string[]
---@return self
function Component:exportMethods_(names)
    self.exportedMethods_ = names
    for _, name in ipairs(names) do
        if not self.target_[name] then
            -- Lua's error for a missing method quotes this name, and people search for quick's.
            local m = self[name]
            self.target_[name] = function(_, ...)
                return m(self, ...)
            end
        end
    end
    return self
end

---@param target any
function Component:bind_(target)
    self.target_ = target
    for _, needed in ipairs(self.depends_) do
        if not target:checkComponent(needed) then
            target:addComponent(needed)
        end
    end
    self:onBind_(target)
end

function Component:unbind_()
    for _, name in ipairs(self.exportedMethods_ or {}) do
        self.target_[name] = nil
    end
    self:onUnbind_()
end

---For subclasses: the component has been attached.
---@param _ any the target
function Component:onBind_(_) end

---For subclasses: the component has been removed.
function Component:onUnbind_() end

return Component
