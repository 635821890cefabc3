local try = require("tests.lua.support.try")

try([[setfenv(function() return x end, {x = "own"})()]]) --> own
try([[setfenv(function() return function() return x end end, {x = "inherited"})()()]]) --> inherited
try([[setfenv(1, {x = "running"}) return x]]) --> running
try("getfenv(0) == _G, getfenv(type) == _G, getfenv() == _G") --> true  true  true
try("setfenv(type, {})") --> code:1: 'setfenv' cannot change environment of given object
try("getfenv(100)") --> code:1: bad argument #1 to 'getfenv' (invalid level)
try("getfenv(-1)") --> code:1: bad argument #1 to 'getfenv' (level must be non-negative)
try("setfenv(function() return x end, setmetatable({}, {__index = function(_, k) return k end}))()")
--> x
