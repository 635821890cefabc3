local try = require("tests.lua.support.try")

try([[select(2, "a", "b", "c")]]) --> b  c
try([[select(-1, "a", "b"), select("#"), select("#", select(5, "a"))]]) --> b  0  0
try("select(0)") --> code:1: bad argument #1 to 'select' (index out of range)
try([[select(-2, "a")]]) --> code:1: bad argument #1 to 'select' (index out of range)
try("unpack({1, 2, 3}, 2)") --> 2  3
try("unpack({[0] = 0, 1}, -1, 2)") --> nil  0  1  nil
try("unpack({}, 1, 1e7)") --> code:1: too many results to unpack
try("unpack()") --> code:1: bad argument #1 to 'unpack' (table expected, got no value)
