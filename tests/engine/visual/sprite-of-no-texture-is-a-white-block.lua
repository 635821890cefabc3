-- run: --dialect quick2
-- run: --dialect quick3
local block = cc.Sprite:createWithTexture(nil, cc.rect(0, 0, 30, 20))
print(block:getContentSize().width, block:getTexture():getPixelsWide()) -- prints: 30 2

cc.Sprite:createWithTexture(nil) -- error: Invalid texture for sprite
