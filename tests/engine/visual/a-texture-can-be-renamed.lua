-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local cache = cc.Director:getInstance():getTextureCache()
local texture = cache:addImage("coin.png")
print((texture:getDescription():gsub("Name = %d+", "Name = N")))
-- prints: <Texture2D | Name = N | Dimensions = 64 x 64 | Coordinates = (1.00, 1.00)>
cache:renameTextureWithKey("coin.png", "moon.png")
print(cache:getTextureForKey("coin.png"), cache:getTextureForKey("moon.png") == texture) -- prints: nil true
print(texture:getPixelsWide()) -- prints: 128
