-- `ComController`, which does nothing until a class in C++ is built on it.

local classes = require("moonlens.studio.classes")
local host = require("moonlens.studio.host")

---@return cc.Ref
local function create()
    return host.newComponent(classes.ComController, "CCComController")
end

return { create = create, createInstance = create, new = create }
