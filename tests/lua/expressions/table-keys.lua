local try = require("tests.lua.support.try")

try([==[local t = {} t[1], t["1"] = "number", "string" return t[1.0], t["1"]]==]) --> number  string
try([==[local t, zero = {}, 0 t[-zero] = "zero" return t[0]]==]) --> zero
try(
    "local t = {} t[1.5], t[2 ^ 53], t[true], t[t] = 1, 2, 3, 4 return t[1.5], t[2 ^ 53], t[true], t[t]"
) --> 1  2  3  4
try("({})[nil], ({})[0 / 0]") --> nil  nil
try("local t = {} t[nil] = 1") --> code:1: table index is nil
try("local t = {} t[0 / 0] = 1") --> code:1: table index is NaN
try("local t = {} for i = 100, 1, -1 do t[i] = i end return #t") --> 100
