local try = require("tests.lua.support.try")

local function less(a, b)
    return a.n < b.n
end
function number(n)
    return setmetatable({ n = n }, { __lt = less })
end

try("number(1) < number(2), number(1) > number(2), number(1) <= number(1), number(1) >= number(2)")
--> true  false  true  false
try("number(1) < 2") --> code:1: attempt to compare table with number
try("number(1) < setmetatable({}, {__lt = function() end})")
--> code:1: attempt to compare two table values
try("local t = setmetatable({}, {__le = function() return 0 end}) return t <= t") --> true
try("local t = setmetatable({}, {__le = function() return 0 end}) return t < t")
--> code:1: attempt to compare two table values
