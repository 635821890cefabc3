local function subclass(parent)
    local class = setmetatable({}, parent)
    class.__index = class
    return class
end

local function saying(word)
    return function()
        return word
    end
end

local Actor = subclass(nil)
local Hero = subclass(subclass(Actor))
Actor.name = saying("actor")

local hero = setmetatable({}, Hero)
-- It reaches Hero through a metatable of its own, whatever Hero's `__index` is.
local guest = setmetatable({}, { __index = Hero })

local function ask()
    local answers = {}
    for turn = 1, 2 do
        answers[turn] = guest:name() .. "/" .. hero:name()
    end
    print(table.concat(answers, " "))
end

ask() --> actor/actor actor/actor
hero.name = saying("own")
ask() --> actor/own actor/own
hero.name = nil
Hero.__index = { name = saying("other") }
ask() --> actor/other actor/other
Hero.__index = Hero
ask() --> actor/actor actor/actor
Hero.name = saying("hero")
ask() --> hero/hero hero/hero
