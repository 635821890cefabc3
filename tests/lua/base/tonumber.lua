local try = require("tests.lua.support.try")

try([[tonumber("0x1F"), tonumber(" 1e2\n"), tonumber("-.5"), tonumber("5."), tonumber("0x.8p1")]])
--> 31  100  -0.5  5  1
try(
    [[tonumber(""), tonumber("1 2"), tonumber("1e"), tonumber("0x"), tonumber("- 1"), tonumber({})]]
) --> nil  nil  nil  nil  nil  nil
try([[tonumber("inf"), tonumber("-Infinity"), tonumber("1e999"), tonumber("1\0 rest")]])
--> inf  -inf  inf  1
try(
    [[tonumber("ff", 16), tonumber("z", 36), tonumber(11, 2), tonumber("2", 2), tonumber("1.5", 10)]]
) --> 255  35  3  nil  1.5
try([[tonumber("1", 37)]]) --> code:1: bad argument #2 to 'tonumber' (base out of range)
try("tonumber()") --> code:1: bad argument #1 to 'tonumber' (value expected)
