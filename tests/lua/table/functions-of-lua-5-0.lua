local try = require("tests.lua.support.try")

try("table.getn({1, 2, n = 9}), table.maxn({1, [7.5] = 1, x = 1}), table.maxn({[-1] = 1})")
--> 2  7.5  0
try([[table.foreachi({"a", "b", "c"}, function(i, v) if i == 2 then return v end end)]]) --> b
try([[table.foreach({key = "value"}, function(k, v) return k .. v end)]]) --> keyvalue
try(
    [[select("#", table.foreach({1}, function() end)), table.foreachi({1}, function() return false end)]]
) --> 0  false
try("table.setn({}, 1)") --> code:1: 'setn' is obsolete
try("table.foreach({})") --> code:1: bad argument #2 to 'foreach' (function expected, got no value)
