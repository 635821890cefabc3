-- Birds steer by their neighbours: vector objects with operators, and a grid keyed by strings.
local Vector = class()
function Vector:ctor(x, y)
    self.x, self.y = x, y
end
function Vector.__add(a, b)
    return Vector.new(a.x + b.x, a.y + b.y)
end
function Vector.__sub(a, b)
    return Vector.new(a.x - b.x, a.y - b.y)
end
function Vector.__mul(a, factor)
    return Vector.new(a.x * factor, a.y * factor)
end
function Vector:length()
    return math.sqrt(self.x * self.x + self.y * self.y)
end
function Vector:limited(most)
    local length = self:length()
    return length > most and self * (most / length) or self
end

local Bird = class()
function Bird:ctor(index)
    self.position = Vector.new(index * 37 % 400, index * 91 % 400)
    self.velocity = Vector.new(index % 7 - 3, index % 5 - 2)
end
function Bird:cell()
    return math.floor(self.position.x / 50) .. ":" .. math.floor(self.position.y / 50)
end
function Bird:steer(neighbours)
    local pull = Vector.new(0, 0)
    for _, other in ipairs(neighbours) do
        local offset = other.position - self.position
        pull = pull + offset * (offset:length() < 12 and -0.2 or 0.01)
    end
    self.velocity = (self.velocity + pull):limited(4)
end
function Bird:fly()
    local ahead = self.position + self.velocity
    self.position = Vector.new(ahead.x % 400, ahead.y % 400)
end

local birds, crowding = {}, 0
for index = 1, 200 do
    birds[index] = Bird.new(index)
end
for _ = 1, 150 do
    local grid = {}
    for _, bird in ipairs(birds) do
        local cell = bird:cell()
        grid[cell] = grid[cell] or {}
        table.insert(grid[cell], bird)
    end
    for _, bird in ipairs(birds) do
        local neighbours = grid[bird:cell()]
        crowding = crowding + #neighbours
        bird:steer(neighbours)
    end
    for _, bird in ipairs(birds) do
        bird:fly()
    end
end

print(crowding)
