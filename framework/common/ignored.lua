-- A function that Moonlens accepts, but that lacks the original's effect, says so once in a run.
-- Declaring it here also keeps it from being listed as working in docs/api.md.
--
--     local warnOfVibration = ignored.wholly("cc.Native:vibrate", "a page has nothing to shake")

local host = require("moonlens.host")

local ignored = {}

---By name, with a dot in place of any colon.
---@type table<string, { reason: string, isPartial: boolean }>
ignored.declared = {}

---@param name string
---@param reason string
---@param isPartial boolean
---@return fun(detail: string?)
local function declare(name, reason, isPartial)
    ignored.declared[name:gsub(":", ".")] = { reason = reason, isPartial = isPartial }
    return function(detail)
        host.warnOfIgnored(name, detail and reason .. " (" .. detail .. ")" or reason, isPartial)
    end
end

---Declares a function that has no effect.
---@param name string as programs write it
---@param reason string a clause that can follow a colon
---@return fun(detail: string?) warn for the function to call
function ignored.wholly(name, reason)
    return declare(name, reason, false)
end

---Declares a function that has only some of its effect.
---@param name string as programs write it
---@param reason string a clause that can follow a colon
---@return fun(detail: string?) warn for the function to call when something is lost
function ignored.partly(name, reason)
    return declare(name, reason, true)
end

return ignored
