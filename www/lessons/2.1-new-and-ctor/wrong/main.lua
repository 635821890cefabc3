local Hero = class("Hero")

function Hero:ctor(_, name, hp)
    self.name = name
    self.hp = hp or 10
end

local hero = Hero:new("Luna")
print(type(hero.name))
