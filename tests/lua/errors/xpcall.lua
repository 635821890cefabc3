local try = require("tests.lua.support.try")

try("xpcall(function() return 1, 2 end, error)") --> true  1  2
try([[xpcall(function() error("x") end, function(message) return "<" .. message .. ">", 2 end)]])
--> false  <code:1: x>
try([[xpcall(function(...) return select("#", ...) end, print, 1, 2)]]) --> true  0
try("xpcall(error, error)") --> false  error in error handling
try("xpcall(error, nil)") --> false  error in error handling
try("xpcall(nil, function(message) return message end)") --> false  attempt to call a nil value
try("xpcall(print)") --> code:1: bad argument #2 to 'xpcall' (value expected)
try("pcall()") --> code:1: bad argument #1 to 'pcall' (value expected)
try([[pcall(pcall, error, "inner")]]) --> true  false  inner
