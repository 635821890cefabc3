local try = require("tests.lua.support.try")

try([[os.execute("ls")]])
--> code:1: os.execute is not supported in Moonlens
try([[io.popen("ls")]])
--> code:1: io.popen is not supported in Moonlens
try([[package.loadlib("x.so", "open")]])
--> nil  dynamic libraries are not supported in Moonlens  absent
try([[os.execute(), os.getenv("PATH"), os.date("%H %Z", 0)]])
--> 0  nil  00 UTC
