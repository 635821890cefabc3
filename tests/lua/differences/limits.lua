local try = require("tests.lua.support.try")

try([[loadstring((" "):rep(8 * 2 ^ 20 + 1), "=big")]])
--> nil  big:1: chunk is larger than the limit of 8 MB
try([[#("a"):rep(200000):match(("."):rep(200000))]])
--> 200000
try([[("a"):rep(200001):match(("."):rep(200001))]])
--> code:1: pattern too complex (the limit is 200000 items)
