-- with: tests/fixtures/art
local director = cc.Director:getInstance()
director:setContentScaleFactor(2)
assert(director:getWinSizeInPixels().width == 2 * director:getWinSize().width)

local sprite = cc.Sprite:create("flag.png")
assert(sprite:getContentSize().width == 20 and sprite:getTexture():getPixelsWide() == 40)

cc.SpriteFrameCache:getInstance():addSpriteFrames("sheet-1.plist")
local frame = cc.SpriteFrameCache:getInstance():getSpriteFrame("one")
assert(frame:getOriginalSize().width == 30 and frame:getOriginalSizeInPixels().width == 60)
assert(cc.Label:createWithBMFont("letters.fnt", "A"):getContentSize().height == 10)
