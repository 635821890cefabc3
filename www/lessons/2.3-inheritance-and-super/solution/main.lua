local Actor = class("Actor")

function Actor:ctor(name)
    self.name = name
end

local Hero = class("Hero", Actor)

function Hero:ctor(name)
    Hero.super.ctor(self, name)
    self.title = name .. " the brave"
end

local Mage = class("Mage", Hero)

function Mage:ctor(name)
    Mage.super.ctor(self, name)
    self.mana = 30
end

local hero = Hero.new("Luna")
print(hero.name)
