local try = require("tests.lua.support.try")

try("loadstring(string.dump(function(a) return a * 2 end))(21)") --> 42
try("local up = 1 return loadstring(string.dump(function() return up end))()") --> nil
try("string.dump(function() end):sub(2, 4)") --> Lua
try("string.dump(coroutine.wrap(function() end))") --> code:1: unable to dump given function
try("string.dump(1)") --> code:1: bad argument #1 to 'dump' (function expected, got number)
