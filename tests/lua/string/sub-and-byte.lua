local try = require("tests.lua.support.try")

try([[("hello"):sub(2, -2), ("hello"):sub(-3), ("hello"):sub(0), ("hello"):sub(-99, 99)]])
--> ell  llo  hello  hello
try(
    [[("hello"):sub(4, 2) == "", ("hello"):sub(6) == "", ("hello"):sub(1.9, "2"), string.sub(12345, 2, 3)]]
) --> true  true  he  23
try([[("abc"):byte(), ("abc"):byte(-1), ("abc"):byte(1, 99)]]) --> 97  99  97  98  99
try([[select("#", ("abc"):byte(0)), select("#", ("abc"):byte(4)), select("#", ("abc"):byte(-9))]])
--> 0  0  0
try([[("x"):rep(9000):byte(1, -1)]]) --> code:1: stack overflow (string slice too long)
try([[("x"):sub()]]) --> code:1: bad argument #1 to 'sub' (number expected, got no value)
