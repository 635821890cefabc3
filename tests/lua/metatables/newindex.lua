local try = require("tests.lua.support.try")

local store = {}
local proxy = setmetatable({ own = 1 }, { __newindex = store })
proxy.own, proxy.other = 2, 3
print(proxy.own, proxy.other, store.own, store.other) --> 2  nil  nil  3
proxy.own = nil
proxy.own = 4
print(proxy.own, store.own) --> nil  4
try(
    "local t = setmetatable({}, {__newindex = function(t, k, v) rawset(t, k, v * 2) end}) t.x = 1 return t.x"
) --> 2
try("local t = setmetatable({1, 2}, {__newindex = function() end}) t[1] = nil t[1] = 5 return t[1]")
--> nil
try("setmetatable({}, {__newindex = true}).x = 1") --> code:1: attempt to index a boolean value
try("setmetatable({}, {__newindex = type})[nil] = 1") --> code:1: table index is nil
