local try = require("tests.lua.support.try")

try([[math.floor(-3.5), math.ceil(-3.5), math.ceil(-0.5), math.floor("2.5"), math.floor(1e100)]])
--> -4  -3  -0  2  1e+100
try("math.modf(-3.75)") --> -3  -0.75
try("math.modf(1 / 0)") --> inf  0
try("math.fmod(-7, 3), math.fmod(7, -3), math.mod(5.5, 2), math.abs(-0.5)") --> -1  1  1.5  0.5
try("math.frexp(48)") --> 0.75  6
try([[math.ldexp(0.75, 6), math.max(1, 3, 2), math.min(1, -3, "2")]]) --> 48  3  -3
try("math.max()") --> code:1: bad argument #1 to 'max' (number expected, got no value)
try([[math.floor("x")]]) --> code:1: bad argument #1 to 'floor' (number expected, got string)
