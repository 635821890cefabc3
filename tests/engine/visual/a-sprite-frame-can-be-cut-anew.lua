-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local cache = cc.Director:getInstance():getTextureCache()
local hero, moon = cache:addImage("hero.png"), cache:addImage("moon.png")
local frame = cc.SpriteFrame:createWithTexture(hero, cc.rect(2, 4, 40, 20))
print(frame:isRotated(), frame:getOffset().x, frame:getOriginalSize().width) -- prints: false 0 40

local copy = frame:clone()
copy:setTexture(moon)
copy:setRotated(true)
copy:setRect(cc.rect(1, 1, 10, 30))
copy:setOffset(cc.p(3, -2))
print(copy:getTexture() == moon, copy:isRotated(), copy:getRectInPixels().height)
-- prints: true true 30
print(copy:getOffsetInPixels().y, frame:getTexture() == hero, frame:getRect().height)
-- prints: -2 true 20

copy:setRectInPixels(cc.rect(0, 0, 12, 14))
copy:setOffsetInPixels(cc.p(1, 0))
copy:setOriginalSize(cc.size(50, 60))
copy:setOriginalSizeInPixels(cc.size(50, 60))
print(copy:getRect().width, copy:getOffset().x, copy:getOriginalSizeInPixels().height)
-- prints: 12 1 60
print(cc.Sprite:createWithSpriteFrame(copy):getContentSize().width) -- prints: 50
