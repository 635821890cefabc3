local try = require("tests.lua.support.try")

print(3, 3., 0.5, 3.25e2, 1E-2, 0xff, 0XA, 007, 1e308 * 10)
--> 3  3  0.5  325  0.01  255  10  7  inf
try("0x") --> code:1: malformed number near '0x'
try("1e") --> code:1: malformed number near '1e'
try("1..2") --> code:1: malformed number near '1..2'
try("3x") --> code:1: malformed number near '3x'
try("1.2.3") --> code:1: malformed number near '1.2.3'
try("0x1p4") --> 16
