-- This is how a game of Breakout is made.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1300
-- with: tests/fixtures/physics
local lab = require("lab")

return lab.run(function()
    lab.world:setGravity(cc.p(0, 0))
    local elastic = lab.material(1, 0)
    lab.put("walls", 480, 320, cc.PhysicsBody:createEdgeBox(cc.size(300, 200), elastic, 3))
    local ball = lab.ball("ball", 480, 320, elastic)
    ball:setVelocity(cc.p(303, 217))
    lab.wait(120)
    lab.show(0.1, ball:getPosition(), ball:getVelocity())
    lab.wait(1080)
    lab.show(0.1, cc.pGetLength(ball:getVelocity()), ball:getAngularVelocity())

    lab.clear()
    local cue, target = lab.ball("cue", 100, 100, elastic), lab.ball("target", 200, 110, elastic)
    cue:setVelocity(cc.p(200, 0))
    lab.wait(40)
    lab.show(0.1, cue:getVelocity(), target:getVelocity())
end)

-- prints: 520.4,399.2 303,217
-- prints: 372.7 0
-- prints: 52.9,-88.2 147.1,88.2
-- prints: done
