-- Programs that nest too deep or are too large. Each case is a program of its own.
-- Each ends in the `error` that Lua 5.1 gives, or in `ours` where the limits differ.

-- case: calls
local function down()
    down()
end
down()
-- error: main.lua:3: stack overflow

-- case: pcall
local function down()
    assert(pcall(down))
end
down()
-- error: C stack overflow

-- case: __index
local object = setmetatable({}, {
    __index = function(self, key)
        return self[key]
    end,
})
print(object.x)
-- error: C stack overflow

-- case: a cycle of metatables
local object = {}
object.__index = object
print(setmetatable(object, object).x)
-- error: main.lua:4: loop in gettable

-- case: __tostring
print(setmetatable({}, { __tostring = tostring }))
-- error: C stack overflow

-- case: coroutines
local function down()
    coroutine.wrap(down)()
end
down()
-- error: C stack overflow

-- case: sort
local function down()
    table.sort({ 1, 2 }, down)
end
down()
-- error: C stack overflow

-- case: require
setmetatable(package.preload, {
    __index = function()
        return function(name)
            require(name .. "x")
        end
    end,
})
require("x")
-- error: C stack overflow

-- case: loadstring
function down()
    loadstring("down()")()
end
down()
-- error: [string "down()"]:1: stack overflow

-- case: brackets
assert(loadstring("x = " .. ("("):rep(1e6)))
-- error: chunk has too many syntax levels

-- case: constructors
assert(loadstring("x = " .. ("{"):rep(1e6)))
-- error: chunk has too many syntax levels

-- case: functions
assert(loadstring(("return function() "):rep(1e5)))
-- error: chunk has too many syntax levels

-- case: blocks
assert(loadstring(("if x then "):rep(1e5)))
-- error: chunk has too many syntax levels

-- case: operators
assert(loadstring("x = " .. ("-x ^ "):rep(1e6)))
-- error: chunk has too many syntax levels

-- case: targets
assert(loadstring("local t t.x" .. (", t.x"):rep(1e6) .. " = 1"))
-- error: variables in assignment

-- case: a long pattern
string.find(("a"):rep(1e6), ("a?"):rep(1e6))
-- ours: pattern too complex

-- case: a long source
assert(loadstring((" "):rep(1e8)))
-- ours: chunk is larger than the limit of 8 MB

-- case: an endless reader
assert(load(function()
    return "x = 1 "
end))
-- ours: chunk is larger than the limit of 3000000 tokens

-- case: the densest source
assert(loadstring(("a()"):rep(9.9e5)))()
-- error: attempt to call global 'a'

-- case: the longest expression
assert(loadstring("x = a" .. ("+a"):rep(1.49e6)))()
-- error: attempt to perform arithmetic on global 'a'

-- case: the longest chain
assert(loadstring("x = a" .. (".a"):rep(1.49e6)))()
-- error: attempt to index global 'a'

-- case: the longest constructor
assert(loadstring("x = {" .. ("a,"):rep(1.49e6) .. "} error('it ran')"))()
-- error: it ran

-- case: the most functions
assert(loadstring(("function a()end "):rep(5e5) .. "error('it ran')"))()
-- ours: it ran

-- case: too many tokens
assert(loadstring(("a()"):rep(2.7e6)))
-- ours: chunk is larger than the limit of 3000000 tokens
