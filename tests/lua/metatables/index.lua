local try = require("tests.lua.support.try")

local base = { kind = "base", hp = 1 }
local class = setmetatable({ kind = "class" }, { __index = base })
local object = setmetatable({ dead = false }, { __index = class })
print(object.kind, object.hp, object.dead, object.none, rawget(object, "hp"))
--> class  1  false  nil  nil
try([[setmetatable({}, {__index = function(_, key) return key, "dropped" end}).echo]]) --> echo
try([[setmetatable({}, {__index = "text"}).len == string.len]]) --> true
try("setmetatable({}, {__index = 1}).x") --> code:1: attempt to index a number value
try("setmetatable({}, setmetatable({}, {__index = {__index = {x = 1}}})).x") --> nil
