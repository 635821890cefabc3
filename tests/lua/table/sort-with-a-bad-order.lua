local try = require("tests.lua.support.try")

try("table.sort({1, 2, 3, 4, 5}, function() return true end)")
--> code:1: invalid order function for sorting
try("table.sort({1, 1, 1, 1, 1}, function(a, b) return a <= b end)")
--> code:1: attempt to compare nil with number
