-- Programs that never end. Each case is a program of its own.

-- case: an empty loop
while true do
end

-- case: a loop in pcall
while true do
    pcall(function()
        while true do
        end
    end)
end

-- case: a loop in a message handler
while true do
    xpcall(error, function()
        while true do
        end
    end)
end

-- case: a loop in a coroutine
while true do
    coroutine.resume(coroutine.create(function()
        while true do
        end
    end))
end

-- case: a loop in a finalizer
getmetatable(newproxy(true)).__gc = function()
    while true do
    end
end
collectgarbage()

-- case: tail calls
local function again()
    return again()
end
again()

-- case: calls
local function echo(...)
    return ...
end
while true do
    echo(1, 2, 3)
end

-- case: growing varargs
local function grow(...)
    return grow(1, ...)
end
grow()

-- case: a long __index chain
local object = { x = 1 }
for _ = 1, 22 do
    object = setmetatable({}, { __index = object })
end
while true do
    local _ = object.x + object.x + object.x
end

-- case: the longest __index chain
local object = { x = 1 }
for _ = 1, 99 do
    object = setmetatable({}, { __index = object })
end
while true do
    local _ = object.x
end

-- case: the longest __newindex chain
local object = { x = 1 }
for _ = 1, 99 do
    object = setmetatable({}, { __newindex = object })
end
while true do
    object.x = 1
end

-- case: an __index function
local object = setmetatable({}, { __index = function() end })
while true do
    local _ = object.x
end

-- case: operators
local object = setmetatable({}, { __add = rawequal })
while true do
    local _ = object + 1
end

-- case: powers
local x = 1
while true do
    x = (x + 1.5) ^ 0.3
end

-- case: errors
local function fail()
    return missing.x
end
while true do
    pcall(fail)
end

-- case: stack overflows
local function down()
    down()
end
while true do
    pcall(down)
end

-- case: nested metamethods
local object = setmetatable({}, {
    __index = function(self, key)
        return self[key]
    end,
})
while true do
    pcall(function()
        return object.x
    end)
end

-- case: failing message handlers
while true do
    xpcall(error, error)
end

-- case: tracebacks
local function down(depth)
    if depth > 0 then
        down(depth - 1)
    end
    while true do
        debug.traceback()
    end
end
down(19000)

-- case: getinfo
while true do
    debug.getinfo(1)
end

-- case: hooks
debug.sethook(function() end, "l", 1)
while true do
end

-- case: switching coroutines
local step = coroutine.wrap(function()
    while true do
        coroutine.yield()
    end
end)
while true do
    step()
end

-- case: making coroutines
while true do
    coroutine.wrap(function() end)()
end

-- case: making tables
while true do
    local _ = { x = 1, y = 2, {} }
end

-- case: making closures
while true do
    local x
    local _ = function()
        return x
    end
end

-- case: making proxies
local model = newproxy(true)
getmetatable(model).__gc = type
while true do
    newproxy(model)
end

-- case: making strings
for i = 1, math.huge do
    local _ = "item " .. i
end

-- case: garbage beside a large heap
local kept = {}
for i = 1, 3e6 do
    kept[i] = {}
end
while true do
    local _ = {}
end

-- case: collections
local kept = {}
for i = 1, 1e5 do
    kept[i] = { "text" .. i }
end
while true do
    collectgarbage()
end

-- case: scattered keys
local map = {}
for i = 1, math.huge do
    map[i * 7919 % 2000003 + 0.5] = i
end

-- case: a queue
local queue = {}
for i = 1, math.huge do
    queue[i], queue[i - 1000] = i, nil
end

-- case: a full hash part whose keys come and go
local set = {}
for i = 1, 2 ^ 16 do
    set[-i] = true
end
for i = 1, math.huge do
    set[-i], set[-i - 2 ^ 16] = nil, nil
    set[-i - 2 ^ 16] = true
end

-- case: keys that come and go beside a long list with a hole
local list = {}
for i = 1, 2 ^ 18 do
    list[i] = i
end
list[2] = nil
for i = 1, math.huge do
    list[-i], list[1 - i] = true, nil
end

-- case: a border beyond every stride
local list = {}
for i = 1, 2 ^ 16 do
    list[i] = i
end
for power = 0, 15 do
    list[(2 ^ 16 + 1) * 2 ^ power] = true
end
while true do
    local _ = #list
end

-- case: next from the start
local list = {}
for i = 1, 1e5 do
    list[i] = i * 7919 % 10007 + 0.5
end
for i = 1, #list - 1 do
    list[i] = nil
end
while true do
    next(list)
end

-- case: appending to a string
local text = ""
while true do
    text = text .. "x"
end

-- case: comparing strings
local text = ("ab "):rep(3e5)
local other = text .. "x"
while true do
    local _ = text < other
end

-- case: tostring
for i = 1, math.huge do
    tostring(i / 7)
end

-- case: tostring of tables
while true do
    tostring({})
end

-- case: tonumber
local digits = "0." .. ("5"):rep(1e3)
while true do
    tonumber(digits)
end

-- case: unpack
local list = {}
for i = 1, 1e5 do
    list[i] = i * 7919 % 10007 + 0.5
end
while true do
    select("#", unpack(list, 1, 7000))
end

-- case: a catastrophic match
string.find(("a"):rep(200), ("a-"):rep(30) .. "b")

-- case: a quadratic match
string.find(("a"):rep(1e7), ".*b")

-- case: balanced matches
string.find(("("):rep(1e7), "%b()")

-- case: long patterns
local pattern = ("."):rep(1e5)
while true do
    string.find("", pattern)
end

-- case: short matches
while true do
    string.match("key=value", "(%w+)=(%w+)")
end

-- case: plain find
local text, needle = ("a"):rep(1e6), ("a"):rep(40) .. "b" .. ("a"):rep(40)
while true do
    text:find(needle, 1, true)
end

-- case: gmatch
local text = ("ab "):rep(3e5)
while true do
    for _ in text:gmatch("%a+") do
    end
end

-- case: gsub
local text = ("ab "):rep(3e5)
while true do
    text:gsub("", "%0")
end

-- case: gsub with a function
local text = ("ab "):rep(3e5)
while true do
    text:gsub(".", type)
end

-- case: upper and reverse
local text = ("ab "):rep(3e5)
while true do
    text:upper():reverse()
end

-- case: rep
while true do
    string.rep("x", 1e8)
end

-- case: byte and char
local text = ("ab "):rep(3e5)
while true do
    string.char(text:byte(1, 7000))
end

-- case: format
for i = 1, math.huge do
    string.format("%5d %x %.2f %s", i, i, i / 7, "x")
end

-- case: format with many digits
while true do
    string.format("%.99f %.99e", 1e308, 1e-308)
end

-- case: format with %q
local text = ("ab "):rep(3e5)
while true do
    string.format("%q", text)
end

-- case: dump
while true do
    loadstring(string.dump(function() end))
end

-- case: sort
local list = {}
for i = 1, 1e5 do
    list[i] = i * 7919 % 10007 + 0.5
end
while true do
    table.sort(list)
end

-- case: sort with a comparator
local list = {}
for i = 1, 1e5 do
    list[i] = i * 7919 % 10007 + 0.5
end
while true do
    table.sort(list, function(a, b)
        return a > b
    end)
end

-- case: concat
local list = {}
for i = 1, 1e5 do
    list[i] = i * 7919 % 10007 + 0.5
end
while true do
    table.concat(list, ",")
end

-- case: insert and remove at the front
local list = {}
for i = 1, 1e7 do
    list[i] = i
end
while true do
    table.insert(list, 1, table.remove(list, 1))
end

-- case: insert far before the front
table.insert({}, -2 ^ 31, true)

-- case: maxn
local list = {}
for i = 1, 1e5 do
    list[i] = i * 7919 % 10007 + 0.5
end
while true do
    table.maxn(list)
end

-- case: foreach
local list = {}
for i = 1, 1e5 do
    list[i] = i * 7919 % 10007 + 0.5
end
while true do
    table.foreach(list, function() end)
end

-- case: trigonometry
while true do
    math.tan(1e300)
end

-- case: fmod
while true do
    math.fmod(1e308, 3e-308)
end

-- case: seeds
while true do
    math.randomseed(math.random(100))
end

-- case: dates
while true do
    os.time(os.date("*t"))
    os.date()
end

-- case: compiling
local source = ("a = b.c(1) "):rep(1e4)
while true do
    loadstring(source)
end

-- case: compiling little
while true do
    loadstring("return 1")
end

-- case: require
while true do
    pcall(require, "absent")
end

-- case: opening files
while true do
    io.open("notes.txt", "w"):write("x")
end

-- case: reading files
local file = io.tmpfile()
file:write(("line\n"):rep(1e5))
while true do
    file:seek("set")
    for _ in file:lines() do
    end
end

-- case: printing
while true do
    print("again")
end

-- case: printing long lines
local text = ("ab "):rep(3e5)
while true do
    print(text)
end

-- case: writing lines
while true do
    io.write("again\n")
end

-- case: writing with no line break
while true do
    io.write("again")
end

-- case: compiling dense source
local source = ("a()"):rep(9e5)
while true do
    loadstring(source)
end
