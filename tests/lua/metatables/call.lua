local try = require("tests.lua.support.try")

callable = setmetatable({}, {
    __call = function(self, ...)
        return self == callable, ...
    end,
})

try("callable(1, 2)") --> true  1  2
try("pcall(callable, 1)") --> true  true  1
try("setmetatable({}, {__add = callable}) + 1") --> true
try("setmetatable({}, {__call = callable})()") --> code:1: attempt to call a table value
