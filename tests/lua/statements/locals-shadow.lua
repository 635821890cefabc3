local try = require("tests.lua.support.try")

try("local x = 1 do local x = x + 1 end return x") --> 1
try("local x = 1 local x = x + 1 return x") --> 2
try("local f = function() return f end return f()") --> nil
try("local function f() return f end return f() == f") --> true
try("for i = 1, 2 do local v if i == 2 then return v end v = i end") --> nil
