local try = require("tests.lua.support.try")

try([[string.format("%d")]]) --> code:1: bad argument #2 to 'format' (no value)
try([[string.format("%d", "x")]])
--> code:1: bad argument #2 to 'format' (number expected, got string)
try([[string.format("%s", nil)]]) --> code:1: bad argument #2 to 'format' (string expected, got nil)
try([[string.format("%s", {})]])
--> code:1: bad argument #2 to 'format' (string expected, got table)
try([[string.format("%y", 1)]]) --> code:1: invalid option '%y' to 'format'
try([[string.format("%", 1)]]) --> code:1: invalid option '%' to 'format'
try([[string.format("%100d", 1)]]) --> code:1: invalid format (width or precision too long)
try([[string.format("%.100f", 1)]]) --> code:1: invalid format (width or precision too long)
try([[string.format("%------d", 1)]]) --> code:1: invalid format (repeated flags)
