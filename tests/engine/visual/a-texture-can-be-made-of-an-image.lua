-- run: --dialect cocos3
-- with: tests/fixtures/art
-- Confirmed on cocos2d-x 3.17.2.
local image, texture = cc.Image:new(), cc.Texture2D:new()
print(texture:getPixelsWide(), image:initWithImageFile("flag.png")) -- prints: 0 true
print(texture:initWithImage(image)) -- prints: true
print(cc.Sprite:createWithTexture(texture):getContentSize().width) -- prints: 40
