-- Bouncing bodies, with an immutable vector class and its operators.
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
    return math.sqrt(self.x ^ 2 + self.y ^ 2)
end

local Body = class()
function Body:ctor(position)
    self.position, self.velocity = position, Vector.new(0, 0)
end
function Body:update(centre, dt)
    local pull = centre - self.position
    self.velocity = self.velocity + pull * (dt / (1 + pull:length()))
    self.position = self.position + self.velocity * dt
end

local bodies, centre = {}, Vector.new(480, 320)
for i = 1, 200 do
    bodies[i] = Body.new(Vector.new(i * 4, i * 3 % 640))
end
for _ = 1, 400 do
    for _, body in ipairs(bodies) do
        body:update(centre, 0.5)
    end
end
print(math.floor(bodies[1].position:length() + bodies[200].position:length()))
