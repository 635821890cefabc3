local try = require("tests.lua.support.try")

try("local f = {} for i = 1, 2 do f[i] = function() return i end end return f[1](), f[2]()")
--> 1  2
try(
    "local f = {} for i, v in ipairs({5, 6}) do f[i] = function() return v end end return f[1](), f[2]()"
) --> 5  6
try(
    "local f while true do local v = 1 f = function() return v end break end local w = 2 return f()"
) --> 1
try("local f pcall(function() local v = 1 f = function() return v end error() end) return f()")
--> 1
