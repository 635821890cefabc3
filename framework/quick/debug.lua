require("moonlens.helpers.log")

---Prints a value and the tables inside it, down to `nesting` levels (3 by default).
---@type fun(value: any, label: any?, nesting: integer?)
dump = require("moonlens.helpers.dump")(tostring)

---@param message string
function PRINT_DEPRECATED(message)
    if not DISABLE_DEPRECATED_WARNING then
        print("[DEPRECATED] " .. message)
    end
end

---Keeps an old name working, with a notice at each call.
---@param replacement function
---@param oldName string
---@param newName string
---@return function
function DEPRECATED(replacement, oldName, newName)
    return function(...)
        PRINT_DEPRECATED(oldName .. "() is deprecated, please use " .. newName .. "()")
        return replacement(...)
    end
end
