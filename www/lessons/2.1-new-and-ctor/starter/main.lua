local Hero = class("Hero")

function Hero:ctor(name)
    self.name = name
end

local hero = Hero:new("Luna")
print(type(hero.name))
