-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/art
local cache = cc.AnimationCache:getInstance()
cache:addAnimations("animations.plist")
local wave = cache:getAnimation("wave")
print(#wave:getFrames(), wave:getDuration(), wave:getLoops(), wave:getRestoreOriginalFrame())
-- prints: 2 0.75 3 true
cache:removeAnimation("wave")
print(cache:getAnimation("wave")) -- prints: nil

cache:addAnimation(cc.Animation:create(), "empty")
cc.AnimationCache:destroyInstance()
print(cc.AnimationCache:getInstance():getAnimation("empty")) -- prints: nil
