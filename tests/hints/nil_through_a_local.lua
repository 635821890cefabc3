local Base = class("Base")
function Base:ctor()
    self:reset()
end
function Base:reset()
    self.hp = 10
end

local Child = class("Child", Base)
Child.ctor = function(self) -- hint: parent-ctor-skipped
    self.mp = 5
end

local party = { Child.new() }
local hp = party[1].hp
print(hp - 1) -- error: attempt to perform arithmetic on local 'hp'
