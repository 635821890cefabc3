-- Each of these functions has a shortcut for its commonest arguments.
local try = dofile("tests/lua/support/try.lua")

try("(select(2, 'a', 'b', 'c')), (select(2.9, 'a', 'b')), (select(3, 'a', 'b'))") --> b  b  nil
try("(select(-1, 'a', 'b')), (select('2', 'a', 'b')), (select('#')), select(2, 'a', 'b', 'c')")
--> b  b  0  b  c
try("(select(0, 'a'))") --> code:1: bad argument #1 to 'select' (index out of range)
try("(assert(1, 2)), assert(3, 4)") --> 1  3  4
try("(assert(false, 'no'))") --> code:1: no
try("(('abc'):byte(2)), (('abc'):byte(-1)), (('abc'):byte(0)), select('#', ('abc'):byte(4))")
--> 98  99  nil  0
try("math.max(1, 2), math.max('3', 2), math.max(1, 2, 3), math.min(1, 2), math.min(5)")
--> 2  3  3  1  5
try("math.max(1, 0 / 0), math.min(1, 0 / 0), math.floor('1.5'), math.ceil(1.5), math.abs(-2)")
--> 1  1  1  2  2
try("math.sqrt()") --> code:1: bad argument #1 to 'sqrt' (number expected, got no value)
try("type(nil), type(false), type(0 / 0), type(type), type(newproxy())")
--> nil  boolean  number  function  userdata
try("type()") --> code:1: bad argument #1 to 'type' (value expected)
try("rawget({ 7 }, 1), rawget({}, nil), rawset({}, 'x', 1).x, rawset({}, 1, 2)[1]") --> 7  nil  1  2
try("rawget({})") --> code:1: bad argument #2 to 'rawget' (value expected)
try("rawset({}, 'x')") --> code:1: bad argument #3 to 'rawset' (value expected)
try("getmetatable('').__index == string, getmetatable(setmetatable({}, { __metatable = 1 }))")
--> true  1
try("setmetatable(setmetatable({}, { __metatable = 1 }), {})")
--> code:1: cannot change a protected metatable
try("local t = { 1 } local r = table.insert(t, 2) table.insert(t, 1, 0) return r, unpack(t)")
--> nil  0  1  2
try("select('#', table.insert({}, 1))") --> 0
try("local a, b = type(1) return a, b") --> number  nil
try(
    "('abc'):sub(2, 2), ('abc'):sub(2.9, 9), ('abc'):sub(3, 2), ('abc'):sub(0, 1), ('abc'):sub(4, 3)"
)
--> b  bc    a
try("('abc'):sub(-2, -1), ('abc'):sub(3, 1), string.sub(123, 2, 2), ('x'):len(), string.len(12)")
--> bc    2  1  2
try("local t = { 1, 2 } return table.remove(t), table.remove(t), select('#', table.remove(t)), #t")
--> 2  1  0  0
try("rawequal(0, -0), rawequal(0 / 0, 0 / 0), rawequal('a', 'a'), tostring('a'), math.sin('0')")
--> true  false  true  a  0
try("rawequal(1)") --> code:1: bad argument #2 to 'rawequal' (value expected)
try("local step, t, key = ipairs({ 5 }, 1) return key, select(3, pairs(t, 1)), step(t, key)")
--> 0  nil  1  5
try("for _ in pairs(nil) do end") --> code:1: bad argument #1 to 'pairs' (table expected, got nil)
getmetatable("").__tostring = string.upper
local shouted = tostring("a")
getmetatable("").__tostring = nil
print(shouted) --> A

local calls = 0
debug.sethook(function()
    calls = calls + 1
end, "c")
local kind = type(math.floor(1.5))
debug.sethook(nil, "")
print(kind, calls) --> number  3
