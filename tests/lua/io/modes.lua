local try = require("tests.lua.support.try")

name = os.tmpname()
function contents()
    local file = io.open(name, "rb")
    return file:read("*a"), file:close()
end

try([[local f = io.open(name, "w") f:write("one") f:close() return contents()]]) --> one  true
try([[local f = io.open(name, "a") f:seek("set") f:write("two") f:close() return contents()]])
--> onetwo  true
try([[local f = io.open(name, "r+") f:write("1") f:close() return contents()]]) --> 1netwo  true
try([[io.open(name):write("x")]]) --> nil  Bad file descriptor  9
try([[io.open(name, "w"):read()]]) --> nil  Bad file descriptor  9
try("contents()") -->   true
try([[os.rename(name, name .. ".old"), io.open(name) == nil, os.remove(name .. ".old")]])
--> true  true  true
try([[io.open("absent.txt")]]) --> nil  absent.txt: No such file or directory  2
try([[io.open("absent.txt", "z")]]) --> nil  absent.txt: Invalid argument  22
try([[os.remove("absent.txt")]]) --> nil  absent.txt: No such file or directory  2
