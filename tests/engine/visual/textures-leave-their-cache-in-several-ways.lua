-- run: --dialect cocos3 --frames 5
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/art
local cache = cc.Director:getInstance():getTextureCache()
local function has(name)
    return cache:getTextureForKey(name) ~= nil
end
cache:removeAllTextures()

local flag = cache:addImage("flag.png")
print(flag:getContentSize().width, flag:getContentSizeInPixels().height, flag:getMaxS())
-- prints: 40 20 1
print(flag:getPath():match("[^/]+$"), flag:getName() ~= cache:addImage("sheet.png"):getName())
-- prints: flag.png true
flag:setAliasTexParameters()
flag:setAntiAliasTexParameters()
print(cache:getDescription()) -- prints: <TextureCache | Number of textures = 2>
print(cache:getCachedTextureInfo():match("40 x 20[^\n]*")) -- prints: 40 x 20 @ 32 bpp => 3 KB
print(cache:reloadTexture("flag.png"), cache:getTextureForKey("flag.png") == flag)
-- prints: true true

cache:removeTexture(flag)
print(has("flag.png"), has("sheet.png")) -- prints: false true
cache:removeTextureForKey("sheet.png")
print(has("sheet.png")) -- prints: false

cache:addImageAsync("letters.png", function()
    print("nobody hears of this")
end)
cache:unbindAllImageAsync()
