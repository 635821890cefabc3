local try = require("tests.lua.support.try")

try("local grid = {} local cell = grid[1][2]") --> code:1: attempt to index a nil value
try("local grid = {} local cell = (nil or grid.row).x")
--> code:1: attempt to index field 'row' (a nil value)
try("return error('a tail call has no place')") --> a tail call has no place
try("coroutine.create(print) < 'a'") --> code:1: attempt to compare thread with string
try("(xpcall(print))") --> code:1: bad argument #2 to 'xpcall' (function expected, got no value)
try("break") --> code:1: no loop to break
