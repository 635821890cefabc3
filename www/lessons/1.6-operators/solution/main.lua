local Vector = {}
Vector.__index = Vector

function Vector.new(x, y)
    return setmetatable({ x = x, y = y }, Vector)
end

function Vector.__eq(a, b)
    return a.x == b.x and a.y == b.y
end

function Vector.__add(a, b)
    return Vector.new(a.x + b.x, a.y + b.y)
end

function Vector.__tostring(vector)
    return "(" .. vector.x .. ", " .. vector.y .. ")"
end

local step, plain = Vector.new(1, 2), { x = 1, y = 2 }
print(step == Vector.new(1, 2))
print(step == plain)
