local try = require("tests.lua.support.try")

function inside(f)
    return coroutine.resume(coroutine.create(f))
end

try("inside(function() return pcall(coroutine.yield) end)")
--> true  false  attempt to yield across metamethod/C-call boundary
try("inside(function() table.sort({1, 2}, coroutine.yield) end)")
--> false  attempt to yield across metamethod/C-call boundary
try([[inside(function() string.gsub("a", ".", coroutine.yield) end)]])
--> false  attempt to yield across metamethod/C-call boundary
try(
    "inside(function() return setmetatable({}, {__index = function() coroutine.yield() end}).x end)"
) --> false  attempt to yield across metamethod/C-call boundary
try("inside(function() for _ in function() coroutine.yield() end do end end)")
--> false  attempt to yield across metamethod/C-call boundary
