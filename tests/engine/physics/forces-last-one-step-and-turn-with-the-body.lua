-- A force or an impulse is in the body's own space.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 40
-- with: tests/fixtures/physics
local lab = require("lab")

return lab.run(function()
    lab.world:setGravity(cc.p(0, 0))
    local box, node = lab.box("box", 100, 100)
    box:applyForce(cc.p(2400, 0))
    box:applyTorque(16000)
    lab.wait(3)
    lab.show(0.01, box:getVelocity(), box:getAngularVelocity())

    box:applyForce(cc.p(2400, 0))
    box:resetForces()
    box:setAngularVelocity(0)
    node:setRotation(90)
    lab.wait(1)
    box:applyImpulse(cc.p(400, 0), cc.p(0, 10))
    lab.show(0.01, box:getVelocity(), box:getAngularVelocity())
    lab.show(0.01, box:getVelocityAtLocalPoint(cc.p(10, 0)))
    lab.show(0.01, box:getVelocityAtWorldPoint(cc.pAdd(box:getPosition(), cc.p(10, 0))))
    lab.show(0.01, box:local2World(cc.p(5, 0)), box:world2Local(cc.p(100, 110)))

    box:setAngularVelocity(0)
    box:setRotationEnable(false)
    box:applyImpulse(cc.p(400, 0), cc.p(0, 10))
    box:applyForce(cc.p(0, 2400), cc.p(10, 0))
    lab.wait(1)
    lab.show(0.01, box:isRotationEnabled(), box:getVelocity(), box:getAngularVelocity())
end)

-- prints: 1,0 0.1
-- prints: 1,-10 -1.5
-- prints: -14,-10
-- prints: 1,-25
-- prints: 100.05,95 -10,-0.05
-- prints: false 2,-20 0
-- prints: done
