-- with: tests/fixtures/art
local cache = cc.SpriteFrameCache:getInstance()
for _, sheet in ipairs({ "sheet.plist", "sheet-1.plist", "sheet-2.plist", "sheet-3.plist" }) do
    cache:addSpriteFrames(sheet)
end

for _, name in ipairs({ "zero", "one", "旗 & turned", "three", "alias" }) do
    local sprite = cc.Sprite:createWithSpriteFrameName(name)
    assert(sprite:getContentSize().width == 60 and sprite:getTextureRect().width == 40, name)
    assert(sprite:getTexture():getPixelsWide() == 70)
    assert(sprite:getOffsetPosition().x == 15 and sprite:getOffsetPosition().y == 7)
    sprite:setFlippedX(true)
    assert(sprite:getOffsetPosition().x == 5)
end

local sprite = cc.Sprite:create("hero.png")
sprite:setSpriteFrame("three")
assert(sprite:isTextureRectRotated() and sprite:isFrameDisplayed(cache:getSpriteFrame("alias")))
assert(sprite:getSpriteFrame() ~= sprite:getSpriteFrame())
assert(cache:getSpriteFrame("absent") == nil)
