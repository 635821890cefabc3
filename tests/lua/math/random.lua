local try = require("tests.lua.support.try")

try("math.randomseed(1) return math.random(), math.random(100), math.random(-5, 5)")
--> 0.84018771715471  40  3
try("math.randomseed(20141111) return math.random(1000), math.random(1000), math.random(1000)")
--> 32  452  484
try("math.randomseed(-7) return math.random(1000), math.random(3, 3)") --> 472  3
try("math.random(0)") --> code:1: bad argument #1 to 'random' (interval is empty)
try("math.random(2, 1)") --> code:1: bad argument #2 to 'random' (interval is empty)
try("math.random(1, 2, 3)") --> code:1: wrong number of arguments
try("math.randomseed()") --> code:1: bad argument #1 to 'randomseed' (number expected, got no value)
