local try = require("tests.lua.support.try")

local fields = {}
for i = 1, 600 do
    fields[i] = ("k%d = %d.5"):format(i, i)
end
local prefix = "local t = {" .. table.concat(fields, ",") .. "} "
try(prefix .. "return t.k600 + 0.25, t.k1 == 1.5, t.k599 < 1000.75") --> 600.75  true  true
try(prefix .. "function t:last() return self.k600 end return t:last()") --> 600.5
try(prefix .. "return missing.field") --> code:1: attempt to index global 'missing' (a nil value)
