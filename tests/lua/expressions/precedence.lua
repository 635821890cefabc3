local try = require("tests.lua.support.try")

try("2 + 3 * 4 ^ 2 / 8, -2 ^ 2, 2 ^ 3 ^ 2, 2 ^ -1") --> 8  -4  512  0.5
try([[1 .. 2 == "12", 1 + 2 .. 3 + 4, not 1 == 2, - - 2]]) --> true  37  false  2
try([[1 < 2 == true, nil or 1 and 2, #"abc" + 1, 10 - 3 - 2]]) --> true  2  4  5
