-- A body moves by the velocity that it had before the step, so it has not moved after the first.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 200
-- with: tests/fixtures/physics
local lab = require("lab")

return lab.run(function()
    local ball, node = lab.ball("ball", 100, 600)
    lab.show(0.01, lab.world:getGravity(), ball:getPosition())
    for _, frames in ipairs({ 1, 1, 58 }) do
        lab.wait(frames)
        lab.show(0.01, ball:getVelocity(), ball:getPosition(), node:getPositionY())
    end

    ball:setGravityEnable(false)
    ball:setVelocity(cc.p(120, 0))
    ball:setAngularVelocity(3)
    ball:setLinearDamping(2)
    ball:setAngularDamping(1)
    lab.wait(30)
    lab.show(0.01, ball:getLinearDamping(), ball:getAngularDamping(), ball:isGravityEnabled())
    lab.show(0.01, ball:getVelocity(), ball:getAngularVelocity(), ball:getPosition())
    lab.show(0.01, ball:getRotation(), node:getRotation())

    lab.clear()
    lab.world:setGravity(cc.p(300, -400))
    ball = lab.ball("ball", 100, 600)
    ball:setVelocityLimit(50)
    ball:setAngularVelocityLimit(1)
    ball:setAngularVelocity(-5)
    lab.wait(30)
    lab.show(0.01, ball:getVelocity(), ball:getAngularVelocity())
    lab.show(0.01, ball:getVelocityLimit(), ball:getAngularVelocityLimit())

    ball:setDynamic(false)
    lab.show(0.01, ball:isDynamic(), ball:getVelocity())
    ball:setVelocity(cc.p(0, 60))
    local before = ball:getPosition()
    lab.wait(10)
    lab.show(0.01, cc.pSub(ball:getPosition(), before))
end)

-- prints: 0,-98 0,0
-- prints: 0,-1.63 100,600 600
-- prints: 0,-3.27 100,599.97 599.97
-- prints: 0,-98 100,551.82 551.82
-- prints: 2 1 false
-- prints: 15.7,0 1.09 125.63,551.82
-- prints: -54.13 -54.13
-- prints: 30,-40 -1
-- prints: 50 1
-- prints: false 0,0
-- prints: 0,10
-- prints: done
