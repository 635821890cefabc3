local try = require("tests.lua.support.try")

local pieces = { "return ", "1 + ", "..." }
print(load(function()
    return table.remove(pieces, 1)
end)(2)) --> 3
try("load(function() return {} end)") --> nil  code:1: reader function must return a string
try([[load(function() error("reader") end)]]) --> nil  code:1: reader
try([[local done return load(function() if not done then done = true return "?" end end)]])
--> nil  (load):1: unexpected symbol near '?'
try([[loadstring("return 1 +")]]) --> nil  [string "return 1 +"]:1: unexpected symbol near '<eof>'
try([[loadfile("absent.lua")]]) --> nil  cannot open absent.lua: No such file or directory
try([[dofile("absent.lua")]]) --> cannot open absent.lua: No such file or directory
try([[dofile("tests/lua/support/greeting.lua").text]]) --> hello
