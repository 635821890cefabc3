local try = require("tests.lua.support.try")

try([[string.char(72, 105), string.char() == "", #string.char(0, 255)]]) --> Hi  true  2
try("string.char(256)") --> code:1: bad argument #1 to 'char' (invalid value)
try("string.char(65, -1)") --> code:1: bad argument #2 to 'char' (invalid value)
