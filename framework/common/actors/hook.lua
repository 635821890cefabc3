local host = require("moonlens.host")

---Calls one of the methods that subclasses override, and marks the call on the actor's lane in the
---Lifecycle pane.
---@param actor GameActor
---@param object table the actor, its proxy or one of its components
---@param method string
---@param ... any
return function(actor, object, method, ...)
    host.mark(actor, object.__cname .. ":" .. method)
    object[method](object, ...)
end
