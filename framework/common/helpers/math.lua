---The nearest whole number. Halves go up, so -2.5 gives -2.
---@param value any
---@return integer
function math.round(value)
    return math.floor(checknumber(value) + 0.5)
end

---@param degrees number
---@return number
function math.angle2radian(degrees)
    return degrees * math.pi / 180
end

---@param radians number
---@return number
function math.radian2angle(radians)
    return radians / math.pi * 180
end

local timesSeeded = 0

---Seeds `math.random` anew. The original reads LuaSocket's fine clock, which leaves the global
---`socket` behind. Here a count tells the calls of one second apart, so that an edit to the program
---does not change its random numbers.
function math.newrandomseed()
    pcall(require, "socket")
    math.randomseed(os.time() + timesSeeded)
    timesSeeded = timesSeeded + 1
    -- The first numbers after seeds that lie close together are much alike.
    for _ = 1, 4 do
        local _ = math.random()
    end
end
