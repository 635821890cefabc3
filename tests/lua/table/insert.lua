local try = require("tests.lua.support.try")

try("local t = {1, 2} table.insert(t, 3) table.insert(t, 1, 0) return unpack(t)") --> 0  1  2  3
try([==[local t = {1} table.insert(t, 4, "far") return t[2], t[4]]==]) --> nil  far
try([==[local t = {1} table.insert(t, -1, "low") return t[-1], t[0], t[1], t[2]]==])
--> low  nil  nil  1
try([==[local t = setmetatable({}, {__newindex = error}) table.insert(t, "raw") return t[1]]==])
--> raw
try("table.insert({})") --> code:1: wrong number of arguments to 'insert'
try("table.insert({}, 1, 2, 3)") --> code:1: wrong number of arguments to 'insert'
try([[table.insert({}, "x", 2)]])
--> code:1: bad argument #2 to 'insert' (number expected, got string)
try("table.insert(nil, 1)") --> code:1: bad argument #1 to 'insert' (table expected, got nil)
