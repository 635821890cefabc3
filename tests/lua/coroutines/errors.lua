local try = require("tests.lua.support.try")

try([[coroutine.resume(coroutine.create(function() error("inside") end))]])
--> false  code:1: inside
try([[coroutine.wrap(function() error("inside") end)()]]) --> code:1: code:1: inside
try("type(select(2, pcall(coroutine.wrap(function() error({}) end))))") --> table
try("local f = coroutine.wrap(function() end) f() f()") --> code:1: cannot resume dead coroutine
try("coroutine.create(type)") --> code:1: bad argument #1 to 'create' (Lua function expected)
try("coroutine.resume(1)") --> code:1: bad argument #1 to 'resume' (coroutine expected)
try("coroutine.yield()") --> attempt to yield across metamethod/C-call boundary
