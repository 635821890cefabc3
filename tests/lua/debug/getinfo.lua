local try = require("tests.lua.support.try")

local function subject(a)
    return debug.getinfo(1), a, print
end
local info = subject()
print(info.name, info.namewhat, info.what, info.short_src, info.source)
--> subject  local  Lua  getinfo.lua  @getinfo.lua
print(info.currentline, info.linedefined, info.lastlinedefined, info.nups, info.func == subject)
--> 4  3  5  0  true
info = debug.getinfo(type)
print(info.what, info.short_src, info.currentline, info.linedefined) --> C  [C]  -1  -1
try([[debug.getinfo(1, "S").what, debug.getinfo(100)]]) --> main  nil
try([[debug.getinfo(1, "?")]]) --> code:1: bad argument #2 to 'getinfo' (invalid option)
try([[debug.getinfo("x")]]) --> code:1: bad argument #1 to 'getinfo' (function or level expected)
