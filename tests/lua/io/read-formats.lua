local try = require("tests.lua.support.try")

file = io.tmpfile()
file:write("first\n", 12.5, " 0x10 word\n\nlast")
file:seek("set")

try("file:read()") --> first
try([[file:read("*n", "*n", "*n", "*l")]]) --> 12.5  16  nil
try([[file:read(2, 0, "*l", "*l", "*a")]]) --> wo    rd    last
try([[file:read("*a") == "", file:read(0), file:read(1), file:read("*l")]]) --> true  nil  nil  nil
try([[file:read("*x")]]) --> code:1: bad argument #1 to 'read' (invalid format)
try([[file:read("l")]]) --> code:1: bad argument #1 to 'read' (invalid option)
