local try = require("tests.lua.support.try")

local shared = "up"
local function subject(first)
    local second = shared
    print(debug.getlocal(1, 1))
    print(debug.setlocal(1, 2, "changed"), second, first)
end
subject("argument")
--> first  argument
--> second  changed  argument
print(debug.getupvalue(subject, 1)) --> shared  up
print(debug.setupvalue(subject, 1, "new"), shared, debug.getupvalue(subject, 2)) --> shared  new
try("debug.getlocal(100, 1)") --> code:1: bad argument #1 to 'getlocal' (level out of range)
