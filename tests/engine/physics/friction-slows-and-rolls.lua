-- Frictions are multiplied. A ball that slides ends up rolling at two thirds of its speed.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 300
-- with: tests/fixtures/physics
local lab = require("lab")

return lab.run(function()
    lab.world:setGravity(cc.p(0, -200))
    lab.floor(lab.material(0, 0.5))
    local box = lab.box("box", 100, 109.95, lab.material(0, 0.5))
    local ball = lab.ball("ball", 400, 109.95, lab.material(0, 1))
    box:setVelocity(cc.p(60, 0))
    ball:setVelocity(cc.p(60, 0))
    lab.wait(30)
    lab.show(0.1, box:getVelocity(), ball:getVelocity(), ball:getAngularVelocity())
    lab.wait(60)
    lab.show(0.1, box:getVelocity(), box:getPosition(), ball:getPosition())

    lab.clear()
    local platform = lab.floor(lab.material(1, 0.5))
    platform:setVelocity(cc.p(30, 10))
    box = lab.box("box", 300, 110, lab.material(0, 1))
    lab.wait(60)
    lab.show(0.1, "a platform carries its load", box:getVelocity())

    ball = lab.ball("ball", 500, 160, lab.material(0.5, 0.2))
    ball:setVelocity(cc.p(200, -100))
    lab.wait(25)
    lab.show(0.1, "a bounce gives spin", ball:getVelocity(), ball:getAngularVelocity())
end)

-- prints: 35,0 40,0 -4
-- prints: 0,0 136.5,109.9 462.2,109.9
-- prints: a platform carries its load 30,10
-- prints: a bounce gives spin 174.7,70 -5.1
-- prints: done
