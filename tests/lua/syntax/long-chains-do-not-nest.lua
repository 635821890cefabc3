local try = require("tests.lua.support.try")

try("1" .. (" + 1"):rep(1000)) --> 1001
try("local t = {} t.t = t return t" .. (".t"):rep(1000) .. " == t") --> true
try("local function f() return f end return f" .. ("()"):rep(1000) .. " == f") --> true
try("local x = false return x" .. (" or x"):rep(1000) .. " or 'last'") --> last
try("local x = 0 if x == 1 then " .. ("elseif x == 2 then "):rep(1000) .. "else return 'none' end")
--> none
