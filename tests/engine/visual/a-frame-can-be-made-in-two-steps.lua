-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local moon = cc.Director:getInstance():getTextureCache():addImage("moon.png")
local frame = cc.SpriteFrame:new()
print(frame:initWithTexture(moon, cc.rect(1, 2, 30, 40)), frame:getTexture() == moon) -- prints: true true
print(frame:getRect().y, frame:getOriginalSize().height, frame:hasCenterRect()) -- prints: 2 40 false
frame:initWithTexture(moon, cc.rect(0, 0, 30, 40), true, cc.p(3, 4), cc.size(50, 60))
print(frame:isRotated(), frame:getOffset().y, frame:getOriginalSize().width) -- prints: true 4 50

print(frame:initWithTextureFilename("hero.png", cc.rect(0, 0, 8, 9))) -- prints: true
print(frame:getTexture():getPixelsWide(), frame:isRotated(), frame:getRect().height) -- prints: 96 false 9
frame:initWithTextureFilename("coin.png", cc.rect(0, 0, 8, 9), true, cc.p(1, 0), cc.size(20, 20))
print(
    frame:getTexture():getPixelsWide(),
    cc.Sprite:createWithSpriteFrame(frame):getContentSize().width
)
-- prints: 64 20

local step = cc.AnimationFrame:new()
print(step:initWithSpriteFrame(frame, 3, {}), step:getSpriteFrame() == frame, step:getDelayUnits())
-- prints: true true 3
