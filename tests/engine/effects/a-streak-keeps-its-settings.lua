-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 5
local scene, streak =
    cc.Scene:create(), cc.MotionStreak:create(1, -1, 20, cc.c3b(1, 2, 3), "ball.png")
local coin = cc.Director:getInstance():getTextureCache():addImage("coin.png")
scene:addChild(streak)
print(
    streak:isFastMode(),
    streak:isStartingPositionInitialized(),
    streak:getStroke(),
    streak:getColor().b
)
print(streak:getBlendFunc().src, streak:getBlendFunc().dst, streak:getTexture():getPixelsWide())
streak:setPosition(30, 40)
print(streak:isStartingPositionInitialized(), streak:getPosition())
streak:setFastMode(false)
streak:setStroke(8)
streak:setTexture(coin)
streak:setBlendFunc({ src = gl.SRC_ALPHA, dst = gl.ONE })
streak:tintWithColor(cc.c3b(9, 9, 9))
streak:reset()
print(streak:isFastMode(), streak:getStroke(), streak:getTexture() == coin, streak:getColor().b)

local other = cc.MotionStreak:create(0.5, 1, 5, cc.c3b(0, 0, 0), coin)
print(other:initWithFade(2, 1, 7, cc.c3b(4, 5, 6), "ball.png"), other:getStroke())
other:setStartingPositionInitialized(true)
print(other:isStartingPositionInitialized())
streak:runAction(cc.MoveBy:create(1, cc.p(600, 0)))
return scene
-- prints: true false 20 3
-- prints: 770 771 64
-- prints: true 30 40
-- prints: false 8 true 9
-- prints: true 7
-- prints: true
