local try = require("tests.lua.support.try")

try("local function f() return 1 + f() end f()") --> code:1: stack overflow
try("local t = setmetatable({}, {__index = function(t, k) return t[k] end}) return t.x")
--> code:1: C stack overflow
try([[local function f() return (("x"):gsub(".", f)) end f()]]) --> C stack overflow
try(
    [[local function f() coroutine.wrap(f)() end return (select(2, pcall(f)):match("C stack overflow"))]]
) --> C stack overflow
try(
    [[local function f() f() end return xpcall(f, function(message) return "handled " .. message end)]]
) --> false  handled code:1: stack overflow
