local Hero = class("Hero")
Hero.gold = 0

function Hero:ctor()
    self.bag = {}
end

function Hero:loot(item)
    self.gold = self.gold + 5
    table.insert(self.bag, item)
end

local luna, sol = Hero.new(), Hero.new()
luna:loot("sword")
print(sol.gold, #sol.bag)
