local try = require("tests.lua.support.try")

try("0x1p4, 0x.8p1, 0b101, '0b11' + 0") --> 16  1  5  3
print(tonumber("1\0"), tonumber("nan(1)"), tonumber("-ff", 16)) --> nil  nil  -255
try("return 1.5.x") --> code:1: malformed number near '1.5.x'
