local try = require("tests.lua.support.try")

try([[collectgarbage(), collectgarbage("stop"), collectgarbage("restart")]]) --> 0  0  0
try([[collectgarbage("setpause", 150), collectgarbage("setpause", 200)]]) --> 200  150
try([[collectgarbage("setstepmul", 400), collectgarbage("setstepmul", 200)]]) --> 200  400
try([[type(collectgarbage("count")), gcinfo() % 1, type(collectgarbage("step"))]])
--> number  0  boolean
try([[collectgarbage("everything")]])
--> code:1: bad argument #1 to 'collectgarbage' (invalid option 'everything')
