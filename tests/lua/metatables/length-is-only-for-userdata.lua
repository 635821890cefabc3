local try = require("tests.lua.support.try")

try("#setmetatable({1}, {__len = function() return 9 end})") --> 1
try([[local u = newproxy(true) getmetatable(u).__len = function() return "any" end return #u]])
--> any
try("#newproxy()") --> code:1: attempt to get length of a userdata value
