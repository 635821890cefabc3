local try = require("tests.lua.support.try")

try("next({}), next({10}), next({10, 20}, 1)") --> nil  1  2  20
try([[next({}, "absent")]]) --> invalid key to 'next'
try(
    "local t = {1, 2, a = 1, b = 2} for k in pairs(t) do t[k] = nil collectgarbage() end return next(t)"
) --> nil
try("local n = 0 for i in ipairs({1, 2, nil, 4}) do n = i end return n") --> 2
try([[for _ in ipairs(setmetatable({}, {__index = {1}})) do return "raw?" end return "raw"]])
--> raw
