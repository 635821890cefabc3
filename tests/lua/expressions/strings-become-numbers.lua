local try = require("tests.lua.support.try")

try([["10" + 5, "0x10" * 1, " 2 " ^ 2, -"3", "1e1" / "4"]]) --> 15  16  4  -3  2.5
try([[1 .. 2, 1.5 .. "", 2 ^ 63 .. ""]]) --> 12  1.5  9.2233720368548e+18
try([["10" == 10]]) --> false
try([["ten" + 1]]) --> code:1: attempt to perform arithmetic on a string value
try([["10" < 11]]) --> code:1: attempt to compare string with number
