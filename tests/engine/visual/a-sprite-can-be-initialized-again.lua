-- run: --dialect cocos3
-- with: tests/fixtures/art
-- Confirmed on cocos2d-x 3.17.2.
local textures = cc.Director:getInstance():getTextureCache()
local texture = textures:addImage("letters.png")
local frame = cc.SpriteFrame:createWithTexture(texture, cc.rect(0, 0, 6, 7))
cc.SpriteFrameCache:getInstance():addSpriteFrames("sheet.plist")
local sprite = cc.Sprite:create("hero.png"):setAnchorPoint(0, 0):setFlippedX(true)
local function size()
    return sprite:getContentSize().width .. "x" .. sprite:getContentSize().height
end

print(sprite:initWithTexture(texture, cc.rect(0, 0, 4, 5)), size()) -- prints: true 4x5
print(sprite:getAnchorPoint().x, sprite:isFlippedX()) -- prints: 0.5 false
print(sprite:initWithSpriteFrame(frame), size()) -- prints: true 6x7
sprite:setTextureRect(cc.rect(0, 0, 2, 3), true, cc.size(8, 9))
print(size(), sprite:isTextureRectRotated()) -- prints: 8x9 true
sprite:setTextureRect(cc.rect(0, 0, 2, 3))
print(size(), sprite:isTextureRectRotated()) -- prints: 2x3 false

local animation = cc.Animation:createWithSpriteFrames({ frame }, 1)
cc.AnimationCache:getInstance():addAnimation(animation, "blink")
sprite:setDisplayFrameWithAnimationName("blink", 0)
print(size()) -- prints: 6x7
local animate = cc.Animate:create(cc.Animation:createWithSpriteFrames({ frame, frame }, 1))
print(animate:setAnimation(animation):getAnimation() == animation, animate:getDuration()) -- prints: true 2

local item = cc.MenuItemImage:create()
item:setNormalSpriteFrame(frame):setSelectedSpriteFrame(frame):setDisabledSpriteFrame(frame)
print(item:getContentSize().width, item:getSelectedImage():isVisible()) -- prints: 6 false

local batch = cc.SpriteBatchNode:createWithTexture(texture):increaseAtlasCapacity()
batch:reserveCapacity(99):addChild(cc.Sprite:createWithTexture(texture))
print(batch:getTexture() == texture, batch:removeChildAtIndex(0, true):getChildrenCount()) -- prints: true 0
print(textures:getTextureFilePath(texture):match("[^/]*$")) -- prints: letters.png
