local try = require("tests.lua.support.try")

local function countdown(step, value)
    if value > step then
        return value - step, "extra"
    end
end

for value, extra, none in countdown, 2, 5 do
    print(value, extra, none)
end
--> 3  extra  nil
--> 1  extra  nil
try("for x in setmetatable({}, {__call = function() return false end}) do return x end") --> false
try("for x in nil do end") --> code:1: attempt to call a nil value
try("local t = {} for x in t do end") --> code:1: attempt to call a table value
try("for k in pairs(nil) do end") --> code:1: bad argument #1 to 'pairs' (table expected, got nil)
