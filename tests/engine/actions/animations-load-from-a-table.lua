-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local picture = cc.Sprite:create("coin.png"):getSpriteFrame()
cc.SpriteFrameCache:getInstance():addSpriteFrame(picture, "coin")

local cache = cc.AnimationCache:getInstance()
cache:addAnimationsWithDictionary(
    { animations = { spin = { delay = 0.5, frames = { "coin", "coin" } } } },
    ""
)
print(cache:getAnimation("spin"):getDuration()) -- prints: 1
