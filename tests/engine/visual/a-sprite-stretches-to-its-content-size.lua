-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local frame =
    cc.SpriteFrame:create("hero.png", cc.rect(0, 0, 40, 40), false, cc.p(0, 0), cc.size(60, 60))
local sprite = cc.Sprite:createWithSpriteFrame(frame)
print(sprite:getOffsetPosition().x, sprite:setContentSize(120, 30):getOffsetPosition().x) -- prints: 10 20
print(sprite:getSpriteFrame() == frame, frame:getReferenceCount(), sprite:isStretchEnabled()) -- prints: true 2 true

sprite:setCenterRect(cc.rect(10, 5, 20, 10))
local center = sprite:getCenterRectNormalized()
print(center.x, center.y, center.width, center.height, sprite:getOffsetPosition().x) -- prints: 0.25 0.125 0.5 0.25 10
print(sprite:setCenterRectNormalized(cc.rect(0.5, 0, 0.25, 1)):getCenterRect().width) -- prints: 10
print(sprite:setStretchEnabled(false):isStretchEnabled(), sprite:getCenterRect().width) -- prints: false 40

-- A file's name brings the whole file, and leaves the old frame's margin behind.
frame:setOffset(cc.p(3, 3))
print(sprite:setSpriteFrame(frame):setTexture("coin.png"):getOffsetPosition().x) -- prints: 0
