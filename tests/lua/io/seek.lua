local try = require("tests.lua.support.try")

file = io.tmpfile()
try([[file:write("abcdef"), file:seek(), file:seek("set", 2), file:read(1), file:seek("cur", -1)]])
--> true  6  2  c  2
try([[file:write("X"), file:seek("end", 2), file:write("!"), file:seek("set")]])
--> true  8  true  0
try([[file:read("*a"):gsub("%z", "0")]]) --> abXdef00!  2
try([[file:seek("set", -1)]]) --> nil  Invalid argument  22
try([[file:seek("middle")]]) --> code:1: bad argument #1 to 'seek' (invalid option 'middle')
try([[file:flush(), file:setvbuf("no")]]) --> true  true
