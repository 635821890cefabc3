local Actor = class("Actor")
local Hero = class("Hero", Actor)
local hero = Hero.new()

assert(getmetatable(hero) == Hero and Hero.__index == Hero and hero.class == Hero)
assert(getmetatable(Hero).__index == Actor and Hero.super == Actor and getmetatable(Actor) == nil)
assert(Hero.__cname == "Hero" and Hero.__ctype == 2 and Hero.create == nil)
assert(rawget(Actor, "ctor") and not rawget(Hero, "ctor"), "only a root class gets an empty ctor")

function Actor:late()
    return self
end
assert(hero:late() == hero, "a method added later reaches existing instances")

function Actor.__tostring()
    return "an actor"
end
assert(tostring(Actor.new()) == "an actor" and tostring(hero) ~= "an actor")

assert(class("Loose", "not a parent").super == nil)
