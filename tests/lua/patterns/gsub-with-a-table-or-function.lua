local try = require("tests.lua.support.try")

try([[("$a $b $c"):gsub("%$(%w)", {a = 1, b = false})]]) --> 1 $b $c  3
try([[("ab"):gsub(".", setmetatable({}, {__index = function(_, key) return key:upper() end}))]])
--> AB  2
try([[("a=1 b=2"):gsub("(%w)=(%w)", function(k, v) if k == "a" then return v .. k end end)]])
--> 1a b=2  2
try([[("ab"):gsub("()", {"x", "y"})]]) --> xayb  3
try([[("ab cd"):gsub("%w+", function(word) return (word:gsub(".", "%0%0")) end)]]) --> aabb ccdd  2
try([[("a"):gsub(".", {a = {}})]]) --> code:1: invalid replacement value (a table)
try([[("a"):gsub(".", function() return true end)]])
--> code:1: invalid replacement value (a boolean)
