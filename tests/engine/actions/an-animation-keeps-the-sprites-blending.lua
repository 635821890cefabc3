-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local frames = {}
for index, file in ipairs({ "coin.png", "star.png", "heart.png" }) do
    frames[index] = cc.SpriteFrame:create(file, cc.rect(0, 0, 10, 10))
end
local sprite = cc.Sprite:create("hero.png")
sprite:setBlendFunc({ src = gl.SRC_ALPHA, dst = gl.ONE })
local animate = cc.Animate:create(cc.Animation:createWithSpriteFrames(frames, 0.1))
animate:startWithTarget(sprite):update(0.5)
print(animate:getCurrentFrameIndex(), sprite:getSpriteFrame() == frames[2]) -- prints: 1 true
print(sprite:getBlendFunc().dst == gl.ONE) -- prints: true
print(sprite:setTexture(sprite:getTexture()):getBlendFunc().dst == gl.ONE) -- prints: false
