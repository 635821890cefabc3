-- Programs that nest too deep or are too large. Each case is a program of its own.

-- case: calls
local function down()
    down()
end
down()

-- case: pcall
local function down()
    assert(pcall(down))
end
down()

-- case: __index
local object = setmetatable({}, {
    __index = function(self, key)
        return self[key]
    end,
})
print(object.x)

-- case: a cycle of metatables
local object = {}
object.__index = object
print(setmetatable(object, object).x)

-- case: __tostring
print(setmetatable({}, { __tostring = tostring }))

-- case: coroutines
local function down()
    coroutine.wrap(down)()
end
down()

-- case: sort
local function down()
    table.sort({ 1, 2 }, down)
end
down()

-- case: require
setmetatable(package.preload, {
    __index = function()
        return function(name)
            require(name .. "x")
        end
    end,
})
require("x")

-- case: loadstring
function down()
    loadstring("down()")()
end
down()

-- case: brackets
assert(loadstring("x = " .. ("("):rep(1e6)))

-- case: constructors
assert(loadstring("x = " .. ("{"):rep(1e6)))

-- case: functions
assert(loadstring(("return function() "):rep(1e5)))

-- case: blocks
assert(loadstring(("if x then "):rep(1e5)))

-- case: operators
assert(loadstring("x = " .. ("-x ^ "):rep(1e6)))

-- case: targets
assert(loadstring("local t t.x" .. (", t.x"):rep(1e6) .. " = 1"))

-- case: a long pattern
string.find(("a"):rep(1e6), ("a?"):rep(1e6))

-- case: a long source
assert(loadstring((" "):rep(1e8)))

-- case: an endless reader
assert(load(function()
    return "x = 1 "
end))

-- case: the densest source
assert(loadstring(("a()"):rep(9.9e5)))()

-- case: the longest expression
assert(loadstring("x = a" .. ("+a"):rep(1.49e6)))()

-- case: the longest chain
assert(loadstring("x = a" .. (".a"):rep(1.49e6)))()

-- case: the longest constructor
assert(loadstring("x = {" .. ("a,"):rep(1.49e6) .. "} error()"))()

-- case: the most functions
assert(loadstring(("function a()end "):rep(5e5) .. "error()"))()

-- case: too many tokens
assert(loadstring(("a()"):rep(2.7e6)))
