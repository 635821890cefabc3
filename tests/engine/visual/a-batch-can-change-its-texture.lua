-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/art
local cache = cc.Director:getInstance():getTextureCache()
local coin, flag = cache:addImage("coin.png"), cache:addImage("flag.jpg")
local batch = cc.SpriteBatchNode:new()
print(batch:initWithFile("coin.png"), batch:getTexture() == coin) -- prints: true true
local sprite = cc.Sprite:create("coin.png")
batch:addChild(sprite)
batch:setTexture(flag)
print(batch:getTexture() == flag, batch:getBlendFunc().src, sprite:getTexture() == coin)
-- prints: true 770 true

local other = cc.SpriteBatchNode:new()
print(other:initWithTexture(coin, 5), other:getBlendFunc().src) -- prints: true 1

local digits = cc.LabelAtlas:_create("012", "letters.png", 10, 16, string.byte("0"))
digits:setTexture(coin)
print(digits:getTexture() == coin, digits:getContentSize().width) -- prints: true 30
