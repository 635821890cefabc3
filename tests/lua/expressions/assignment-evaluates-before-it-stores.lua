local try = require("tests.lua.support.try")

try("local a, b = 1, 2 a, b = b, a return a, b") --> 2  1
try([==[local t, i = {}, 1 i, t[i] = 2, "first" return t[1], t[2]]==]) --> first  nil
try([==[local t, i = {}, 1 t[i], i = "first", 2 return t[1], t[2]]==]) --> first  nil
try("local t = {} local old = t t.x, t = 1, {} return old.x, t.x") --> 1  nil
try("local a, b, c = 1 return a, b, c") --> 1  nil  nil
try("local a a, a = 1, 2 return a") --> 1
try("local n = 0 local function bump() n = n + 1 end local a = 1, bump() return a, n") --> 1  1
try("local a = 1 a = {a, a} return a[1], a[2]") --> 1  1
