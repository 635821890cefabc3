-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local Actor = class("Actor", cc.Node)
local Hero = class("Hero", Actor)
function Hero:ctor(name)
    self.name = name
end

local hero = Hero:create("Ada")
function Actor:greet()
    return "I am " .. self.name
end

assert(hero:greet() == "I am Ada")
assert(rawget(tolua.getpeer(hero), "ctor") == nil and Hero.__ctype == nil)
assert(hero.class == Hero and Hero.super == Actor and Actor.super == nil)
assert(Hero.new("Bo").name == "Bo")
