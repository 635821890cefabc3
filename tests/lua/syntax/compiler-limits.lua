local try = require("tests.lua.support.try")

local function names(prefix, count)
    local list = {}
    for i = 1, count do
        list[i] = prefix .. i
    end
    return table.concat(list, ",")
end

try("local " .. names("a", 200) .. " return 'fits'") --> fits
try("local " .. names("a", 201)) --> code:1: main function has more than 200 local variables
try("local " .. names("a", 60) .. " return (function() return #{" .. names("a", 60) .. "} end)()")
--> 0
try("local " .. names("a", 61) .. " return function() return " .. names("a", 61) .. " end")
--> code:1: function at line 1 has more than 60 upvalues
try("return loadstring('print(" .. names("a", 260) .. ")') == nil") --> true
try("return select(2, loadstring('" .. names("a", 220) .. " = 1')):match('variables in.*')")
--> variables in assignment
try(("("):rep(150) .. "1" .. (")"):rep(150)) --> 1
try("x = " .. ("("):rep(300) .. "1" .. (")"):rep(300)) --> code:1: chunk has too many syntax levels
try(("do "):rep(300) .. ("end "):rep(300)) --> code:1: chunk has too many syntax levels
try("x = " .. ("1 .. "):rep(300) .. "1") --> code:1: chunk has too many syntax levels
