-- The engine's own functions, whatever a game has put in their place.
--
-- The original's loaders are C++, so a game that wraps `ccui.Button.create` to add a sound does not
-- change what they build. `engine.setName(node, name)` is `node:setName(name)` with no such wrapper.

local warn = require("moonlens.host").warn

local getcfunction = tolua.getcfunction

---@type table<string, fun(object: any, ...: any): any, any>
local engine = {}

---Whether this version of the engine has the function.
---@param object any
---@param name string
---@return boolean
function engine.has(object, name)
    return getcfunction(object, name) ~= nil
end

---Calls a script as the engine does: an error is reported, and the work goes on.
---@param callback function
---@param ... any
function engine.callScript(callback, ...)
    local arguments, count = { ... }, select("#", ...)
    xpcall(function()
        callback(unpack(arguments, 1, count))
    end, rawget(_G, "__G__TRACKBACK__") or warn)
end

return setmetatable(engine, {
    __index = function(_, name)
        engine[name] = function(object, ...)
            -- What the engine lacks is in the class, and says so by name.
            return (getcfunction(object, name) or object[name])(object, ...)
        end
        return engine[name]
    end,
})
