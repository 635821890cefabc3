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

---Seeds `math.random` from the clock.
function math.newrandomseed()
    math.randomseed(os.time())
    -- The first numbers after seeds that lie close together are much alike.
    for _ = 1, 4 do
        local _ = math.random()
    end
end
