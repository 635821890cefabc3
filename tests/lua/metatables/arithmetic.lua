local try = require("tests.lua.support.try")

local meta = {}
for _, event in ipairs({ "add", "sub", "mul", "div", "mod", "pow", "unm", "concat" }) do
    meta["__" .. event] = function(a, b)
        return ("%s(%s, %s)"):format(event, type(a), type(b))
    end
end
v = setmetatable({}, meta)

try("v + 1, 1 - v, v * v") --> add(table, number)  sub(number, table)  mul(table, table)
try([["2" / v, v % nil, v ^ {}]]) --> div(string, table)  mod(table, nil)  pow(table, table)
try("-v") --> unm(table, table)
try([[1 .. v, "a" .. "b" .. v, v .. "a" .. "b"]])
--> concat(number, table)  aconcat(string, table)  concat(table, string)
