local try = require("tests.lua.support.try")

try([[loadstring("\27LuaQ\0\1\4")]])
--> nil  binary string: precompiled bytecode is not supported in Moonlens; use the Lua source
try([[loadstring("\27LJ\2", "@game.luac")]])
--> nil  game.luac: precompiled bytecode is not supported in Moonlens; use the Lua source
