-- Programs that want ever more memory. Each case is a program of its own.

-- case: doubling a string
local text = "x"
while true do
    text = text .. text
end

-- case: doubling in pcall
local text = "x"
while true do
    pcall(function()
        text = text .. text
    end)
end

-- case: rep
string.rep("x", 2 ^ 40)

-- case: large strings
local text = ("x"):rep(1e7)
local kept = {}
for i = 1, math.huge do
    kept[i] = text .. i
end

-- case: small strings
local kept = {}
for i = 1, math.huge do
    kept[i] = "item " .. i
end

-- case: numbers
local kept = {}
for i = 1, math.huge do
    kept[i] = i
end

-- case: keys
local map = {}
for i = 1, math.huge do
    map[-i] = i
end

-- case: empty tables
local kept = {}
for i = 1, math.huge do
    kept[i] = {}
end

-- case: tables of nils
local make = loadstring("return {" .. ("x = nil, "):rep(200) .. "}")
local kept = {}
for i = 1, math.huge do
    kept[i] = make()
end

-- case: emptied tables
local function emptied()
    local list = { unpack({}, 1, 7000) }
    for i = 7000, 1, -1 do
        list[i] = nil
    end
    return list
end
local kept = {}
for i = 1, math.huge do
    kept[i] = emptied()
end

-- case: a linked list
local list
while true do
    list = { next = list }
end

-- case: closures
local kept = {}
for i = 1, math.huge do
    kept[i] = function()
        return i
    end
end

-- case: coroutines
local kept = {}
for i = 1, math.huge do
    kept[i] = coroutine.wrap(function()
        coroutine.yield()
    end)
    kept[i]()
end

-- case: deep coroutines
local function down(depth)
    if depth == 0 then
        coroutine.yield()
    end
    down(depth - 1)
end
local kept = {}
for i = 1, math.huge do
    kept[i] = coroutine.wrap(down)
    kept[i](15000)
end

-- case: wide recursion
local function down(...)
    down(...)
end
down(unpack({}, 1, 7000))

-- case: a stopped collector
collectgarbage("stop")
local kept = {}
for i = 1, math.huge do
    kept[i] = { i }
end

-- case: one kind of object after another
local makers = {
    function()
        return {}
    end,
    function(i)
        return "item " .. i
    end,
    function(i)
        return function()
            return i
        end
    end,
    function()
        return newproxy()
    end,
}
for _, make in ipairs(makers) do
    local kept = {}
    for i = 1, 2.8e6 do
        kept[i] = make(i)
    end
end

local kept = {}
for i = 1, math.huge do
    kept[i] = ("x"):rep(4e7 + i)
end

-- case: compiled code
local source = ("a = b "):rep(1e4)
local kept = {}
for i = 1, math.huge do
    kept[i] = loadstring(source)
end

-- case: names of chunks
local text = ("x"):rep(1e7)
local kept = {}
for i = 1, math.huge do
    kept[i] = loadstring("return function() end", text .. i)()
end

-- case: gsub
local text = ("x"):rep(1e8)
text:gsub("^x+", ("%0"):rep(100))

-- case: nested gsub
local text = ("x"):rep(5e7) .. "y"
local function nest()
    text:gsub("y", nest)
end
nest()

-- case: captures
local text = ("x"):rep(1e8)
string.match(text, ("(."):rep(30) .. "*" .. (")"):rep(30))

-- case: format
local text = ("x"):rep(1e8)
string.format(("%s"):rep(10), text, text, text, text, text, text, text, text, text, text)

-- case: concat
local text = ("x"):rep(1e8)
table.concat({ 1, 2, 3, 4, 5, 6, 7, 8, 9 }, text)

-- case: print
local text = ("x"):rep(1e8)
print(text, text, text, text, text, text, text, text)

-- case: date
os.date(("%c"):rep(2e7))

-- case: error messages
local function fail(text)
    local _, longer = pcall(function()
        error(text)
    end)
    return longer
end

local kept = {}
for i = 1, math.huge do
    kept[i] = fail(kept[i - 1] or ("x"):rep(1.2e8))
end

-- case: a search path
package.path = ("?"):rep(1e3)
require(("x"):rep(1e7))

-- case: a growing file
local file, text = io.tmpfile(), ("x"):rep(1e6)
while true do
    file:write(text)
end

-- case: a sparse file
local file = io.tmpfile()
file:seek("set", 2 ^ 40)
file:write("x")

-- case: many files
for i = 1, math.huge do
    io.open("file" .. i, "w"):close()
end
