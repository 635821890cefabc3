local try = require("tests.lua.support.try")

local thrown = {}
print(select(2, pcall(error, thrown)) == thrown) --> true
print(pcall(error)) --> false  nil
print(pcall(error, false)) --> false  false
try("error(42)") --> code:1: 42
try("type(select(2, pcall(error, 42, 0)))") --> number
