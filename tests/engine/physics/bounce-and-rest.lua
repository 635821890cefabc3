-- Restitutions are multiplied, and shapes come to rest slightly inside each other.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 700
-- with: tests/fixtures/physics
local lab = require("lab")

return lab.run(function()
    lab.world:setGravity(cc.p(0, -500))
    lab.floor(lab.material(0.9, 1))
    local ball = lab.ball("ball", 100, 300, lab.material(0.8, 0))
    local box = lab.box("box", 200, 300, lab.material(0.5, 0))
    local sunk = lab.box("sunk", 300, 100)
    lab.wait(5)
    lab.show(0.1, "a body inside another eases out", sunk:getPosition(), sunk:getVelocity())
    lab.wait(50)
    lab.show(0.1, ball:getVelocity(), ball:getPosition(), box:getVelocity(), box:getPosition())
    local top = 0
    for _ = 1, 70 do
        lab.wait(1)
        top = math.max(top, ball:getPosition().y)
    end
    lab.show(0.1, "top of the first bounce", top)
    lab.wait(300)
    lab.show(0.2, ball:getPosition(), box:getPosition(), sunk:getPosition())

    lab.clear()
    lab.put("edge", 480, 100, cc.PhysicsBody:createEdgeSegment(cc.p(-400, 0), cc.p(400, 0)))
    local stack = {}
    for level = 1, 5 do
        stack[level] = lab.box("box", 300, 91 + 20 * level, lab.material(0, 1))
    end
    lab.wait(240)
    lab.show(1, stack[1]:getPosition(), stack[5]:getPosition().y, stack[5]:getVelocity())
end)

-- prints: a body inside another eases out 300,103.4 0,0
-- prints: 0,295.3 100,119 0,178.3 200,115.1
-- prints: top of the first bounce 208.7
-- prints: 100,110 200,110 300,109.8
-- prints: 300,111 191 0,0
-- prints: done
