-- A name that the real framework has and Moonlens lacks is still there to be found, and says so
-- when it is called.

local host = require("moonlens.host")

---Fills `owner` with functions that raise "not supported in Moonlens".
---@generic T : table
---@param owner T
---@param ownerName string? what programs call `owner`, such as "display"; nil for the globals
---@param names string[]
---@return T owner
return function(owner, ownerName, names)
    for _, name in ipairs(names) do
        owner[name] = function()
            host.unsupported(ownerName and ownerName .. "." .. name or name)
        end
    end
    return owner
end
