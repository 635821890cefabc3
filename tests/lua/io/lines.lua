local try = require("tests.lua.support.try")

try([[for line in io.lines("tests/lua/support/broken.lua") do return line end]])
--> error("broken on purpose")
try([[local step = io.lines("tests/lua/support/broken.lua") step() step() step()]])
--> code:1: file is already closed
try(
    [[local f = io.tmpfile() f:write("a\r\nb") f:seek("set") local step = f:lines() return #step(), step()]]
) --> 2  b
try([[io.lines("absent.txt")]])
--> code:1: bad argument #1 to 'lines' (absent.txt: No such file or directory)
