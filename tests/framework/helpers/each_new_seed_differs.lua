-- run: --dialect quick3
-- run: --dialect cocos3
local function draw()
    math.newrandomseed()
    return math.random()
end

assert(draw() ~= draw())

-- The original takes its seed from LuaSocket, which makes itself a global.
assert(rawget(_G, "socket").gettime() > 0)
