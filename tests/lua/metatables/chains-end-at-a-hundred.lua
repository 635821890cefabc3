local try = require("tests.lua.support.try")

function chain(length, event)
    local last = { x = "found" }
    for _ = 2, length do
        last = setmetatable({}, { [event] = last })
    end
    return last
end

try([[chain(100, "__index").x]]) --> found
try([[chain(101, "__index").x]]) --> code:1: loop in gettable
try([[chain(100, "__newindex").x = 1 return "written"]]) --> written
try([[chain(101, "__newindex").x = 1]]) --> code:1: loop in settable
