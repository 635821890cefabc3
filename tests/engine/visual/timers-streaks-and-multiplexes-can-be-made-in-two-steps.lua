-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local timer, sprite = cc.ProgressTimer:new(), cc.Sprite:create("hero.png")
print(timer:initWithSprite(sprite), timer:getSprite() == sprite) -- prints: true true
print(timer:getContentSize().width, timer:getAnchorPoint().x, timer:getType()) -- prints: 96 0.5 0

local streak = cc.MotionStreak:new()
print(streak:initWithFade(1, 2, 30, cc.c3b(9, 8, 7), "star.png"), streak:getStroke()) -- prints: true 30

local multiplex, first, second = cc.LayerMultiplex:new(), cc.Layer:create(), cc.Layer:create()
print(multiplex:initWithArray({ first, second }), first:getParent() == multiplex) -- prints: true true
multiplex:switchTo(1)
print(first:getParent(), second:getParent() == multiplex) -- prints: nil true
