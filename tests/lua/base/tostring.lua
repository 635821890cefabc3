local try = require("tests.lua.support.try")

try([[tostring(nil), tostring(true), tostring(-1.5), tostring("s")]]) --> nil  true  -1.5  s
try([[tostring({}):match("^table: 0x%x+$") ~= nil, tostring(type):match("^function: ")]])
--> true  function:
try("tostring(setmetatable({}, {__tostring = function() return 1, 2 end}))") --> 1
try("1e14, 1e15, 99999999999999, 0.1 + 0.2, 1 / 3, 1e-4, 1e-5, 5e-324")
--> 1e+14  1e+15  99999999999999  0.3  0.33333333333333  0.0001  1e-05  4.9406564584125e-324
try("tostring()") --> code:1: bad argument #1 to 'tostring' (value expected)
