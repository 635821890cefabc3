local try = require("tests.lua.support.try")

try([[(function(...) return select("#", ...), ... end)(nil, nil)]]) --> 2  nil  nil
try("(function(a, ...) local b, c = ... return a, b, c, (...) end)(1, 2)") --> 1  2  nil  2
try("(function(...) return #{...}, #{..., 0} end)(1, 2, 3)") --> 3  2
try([[select("#", (function(...) return ... end)(unpack({}, 1, 1000)))]]) --> 1000
