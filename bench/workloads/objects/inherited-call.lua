-- A method found through three classes.
local function subclass(parent)
    local class = setmetatable({}, parent)
    class.__index = class
    return class
end

local Actor = subclass(nil)
local Hero = subclass(subclass(Actor))

function Actor:heal(amount)
    self.hp = self.hp + amount
end

local hero = setmetatable({ hp = 0 }, Hero)
for _ = 1, 5000000 do
    hero:heal(2)
end

print(hero.hp)
