local try = require("tests.lua.support.try")

try("960 / 2, 7 / 2, 1 / 0, -1 / 0, 2 ^ 53 + 1, 2 ^ 0.5")
--> 480  3.5  inf  -inf  9.007199254741e+15  1.4142135623731
try("-5 % 3, 5 % -3, 5.5 % 2, -0.5 % 1, 1e300 % 7") --> 1  -1  1.5  0.5  0
try("local zero = 0 return -zero, zero * -1, 1 / -zero") --> -0  -0  -inf
try("local nan = 0 / 0 return nan == nan, nan < nan, nan >= nan, not (nan < 1), nan ~= nan")
--> false  false  false  true  true
try("local a, b = 1 % 0, 1 % math.huge return a ~= a, b ~= b") --> true  true
