local try = require("tests.lua.support.try")

locked = setmetatable({}, { __metatable = "mine" })
try("getmetatable(locked), type(debug.getmetatable(locked))") --> mine  table
try("setmetatable(locked, {})") --> code:1: cannot change a protected metatable
try([[getmetatable("").__index == string, getmetatable(1), getmetatable(print)]]) --> true  nil  nil
