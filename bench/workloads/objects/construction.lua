-- Making instances of a subclass, whose constructor calls its parent's.
local Unit = class()
function Unit:ctor(hp, speed)
    self.hp, self.speed, self.effects = hp, speed, {}
end

local Archer = class(Unit)
function Archer:ctor(hp, speed)
    Archer.super.ctor(self, hp, speed)
    self.weapon = "bow"
end

local total = 0
for index = 1, 600000 do
    local archer = Archer.new(index % 11, 3)
    total = total + archer.hp + archer.speed
end

print(total)
