-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/art
cc.SpriteFrameCache:getInstance():addSpriteFrames("sheet-3.plist")
local sprite = cc.Sprite:create("hero.png")
print(sprite:initWithSpriteFrameName("three"), sprite:getContentSize().width) -- prints: true 60
