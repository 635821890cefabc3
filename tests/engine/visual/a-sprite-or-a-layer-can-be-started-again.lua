-- run: --dialect cocos3
-- with: tests/fixtures/widgets
-- Confirmed on cocos2d-x 3.17.2.
local tools = require("tools")
local show = tools.show

local sprite = cc.Sprite:create("hero.png")
print(show(sprite:setTexture(""):getContentSize(), sprite:getTextureRect()))

local moon = cc.Director:getInstance():getTextureCache():addImage("moon.png")
sprite:initWithTexture(moon, cc.rect(4, 6, 20, 10), true)
print(show(sprite:getContentSize(), sprite:isTextureRectRotated()))
print(sprite:init(), show(sprite:getContentSize()))

local layer = cc.LayerColor:create(cc.c4b(1, 2, 3, 200), 50, 60)
print(layer:init(), show(layer:getColor(), layer:getOpacity(), layer:getContentSize()))

local gradient = cc.LayerGradient:create()
gradient:initWithColor(cc.c4b(1, 2, 3, 4), cc.c4b(5, 6, 7, 8), cc.p(1, 0))
print(show(gradient:getStartColor(), gradient:getEndOpacity(), gradient:getVector()))
print(gradient:init(), show(gradient:getEndColor(), gradient:getEndOpacity()))

print(ccui.Widget:create():setScale(3):getScaleZ())

-- prints: (0,0) (0,0,0,0)
-- prints: (20,10) true
-- prints: true (0,0)
-- prints: true (0,0,0) 0 (960,640)
-- prints: (1,2,3) 8 (1,0)
-- prints: true (0,0,0) 255
-- prints: 3
