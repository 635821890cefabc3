local try = require("tests.lua.support.try")

try("(function(a, ...) return arg.n, arg[1], arg[3] end)(1, 2, nil, 4)") --> 3  2  4
try("(function(...) return arg.n end)()") --> 0
try("(function(...) local first = ... return arg end)(1)") --> nil
