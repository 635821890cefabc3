-- Edit anything, and the program runs again. To watch Lua find
-- a method, press "Next lookup" and then "Step".
local Actor = { coins = 0 }
Actor.__index = Actor

function Actor:greet()
    return "Hello, I am " .. self.name
end

local Hero = setmetatable({}, Actor)
Hero.__index = Hero

function Hero.new(name)
    return setmetatable({ name = name }, Hero)
end

local hero = Hero.new("Luna")
local greeting = hero:greet() -- hero, then Hero, then Actor
print(greeting)

-- This reads Actor's field and writes hero's own.
hero.coins = hero.coins + 1
print("coins", hero.coins, Actor.coins)
