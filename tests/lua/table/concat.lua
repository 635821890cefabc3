local try = require("tests.lua.support.try")

try(
    [[table.concat({1, "b", 2.5}), table.concat({1, 2, 3}, ", ", 2), table.concat({1, 2, 3}, 0, 1, 2)]]
) --> 1b2.5  2, 3  102
try([[table.concat({}, "x") == "", table.concat({1}, "x", 3, 2) == ""]]) --> true  true
try("table.concat({1, {}})") --> code:1: invalid value (table) at index 2 in table for 'concat'
try([[table.concat({1}, "", 1, 2)]])
--> code:1: invalid value (nil) at index 2 in table for 'concat'
try("table.concat({}, {})") --> code:1: bad argument #2 to 'concat' (string expected, got table)
