-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
-- with: tests/fixtures/art
cc.SpriteFrameCache:getInstance():addSpriteFrames("polygons.plist")
local sprite = cc.Sprite:createWithSpriteFrameName("wedge")
print(sprite:getContentSize().width, sprite:getTextureRect().width, sprite:getAnchorPoint().x)
sprite:setSpriteFrame("pinned")
print(sprite:getAnchorPoint().x, sprite:getAnchorPoint().y)
sprite:setSpriteFrame("wedge")
print(sprite:getAnchorPoint().x)
-- prints: 60 40 0.5
-- prints: 0.25 1
-- prints: 0.25
