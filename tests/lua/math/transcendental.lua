local try = require("tests.lua.support.try")

try("math.sin(1), math.cos(1), math.tan(1), math.sin(math.pi)")
--> 0.8414709848079  0.54030230586814  1.5574077246549  1.2246467991474e-16
try("math.asin(0.5), math.acos(0.5), math.atan(2), math.atan2(-1, -1)")
--> 0.5235987755983  1.0471975511966  1.1071487177941  -2.3561944901923
try("math.sinh(1), math.cosh(1), math.tanh(1), math.exp(1)")
--> 1.1752011936438  1.5430806348152  0.76159415595576  2.718281828459
try("math.log(8, 2), math.log10(1000), math.log(0), math.pow(2, 0.5), math.sqrt(2)")
--> 2.0794415416798  3  -inf  1.4142135623731  1.4142135623731
try("math.deg(math.pi), math.rad(90), math.huge, 10 ^ 15 == 1e15, 10 ^ -2 == 0.01")
--> 180  1.5707963267949  inf  true  true
