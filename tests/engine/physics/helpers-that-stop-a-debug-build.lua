-- A debug build of the original aborts in these, so the values come from its source.
-- run: --dialect cocos3 --frames 90
-- with: tests/fixtures/physics
local lab = require("lab")

return lab.run(function()
    local ball, other = lab.ball("ball", 100, 100), lab.ball("other", 105, 100)
    ball:setResting(true)
    other:setResting(true)
    other:setGroup(-1)
    ball:setGroup(-1)
    lab.wait(5)
    lab.show(0.1, ball:isResting(), ball:getPosition()) -- prints: true 100,100

    -- It goes on whatever the handler returns.
    lab.world:queryPoint(function(_, shape)
        print(shape:getBody():getNode():getName())
    end, cc.p(102, 100))
    -- prints: ball
    -- prints: other

    lab.ball("hammer", 90, 125)
    lab.wait(45)
    print(ball:isResting()) -- prints: false

    local square = { cc.p(0, 0), cc.p(4, 0), cc.p(4, 4), cc.p(0, 4) }
    lab.show(1, cc.PhysicsShape:recenterPoints(square, cc.p(10, 0))[1]) -- prints: 8,-2
end) -- prints: done
