local Vector = {}
Vector.__index = Vector

function Vector.new(x, y)
    return setmetatable({ x = x, y = y }, Vector)
end

function Vector.__eq(a, b)
    return a.x == b.x and a.y == b.y
end

local step, plain = Vector.new(1, 2), { x = 1, y = 2 }
print(step == Vector.new(1, 2))
print(step == plain)
