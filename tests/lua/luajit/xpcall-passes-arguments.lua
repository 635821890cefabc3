local try = require("tests.lua.support.try")

try("xpcall(math.max, print, 1, 3, 2)") --> true  3
