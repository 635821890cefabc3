-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local function show(rect)
    print(string.format("%g %g %g %g", rect.x, rect.y, rect.width, rect.height))
end
local frame = cc.SpriteFrame:create("panel.png", cc.rect(0, 0, 64, 32))
local none = frame:getCenterRect()
print(frame:hasCenterRect(), none.x == none.x) -- prints: false false

frame:setCenterRectInPixels(cc.rect(16, 4, 32, 16))
frame:setAnchorPoint(cc.p(0, 1))
print(frame:hasCenterRect()) -- prints: true
show(cc.Sprite:createWithSpriteFrame(frame):getCenterRectNormalized()) -- prints: 0.25 0.125 0.5 0.5

-- A frame that has no centre leaves the sprite's as it is.
local sprite = cc.Sprite:create("hero.png")
sprite:setSpriteFrame(frame)
sprite:setSpriteFrame(cc.SpriteFrame:create("moon.png", cc.rect(0, 0, 128, 128)))
show(sprite:getCenterRect()) -- prints: 32 16 64 64

local copy = frame:clone()
print(copy:hasCenterRect(), copy:hasAnchorPoint()) -- prints: false false

cc.Director:getInstance():setContentScaleFactor(2)
copy:setCenterRectInPixels(cc.rect(16, 4, 32, 16))
show(copy:getCenterRect()) -- prints: 8 2 16 8
