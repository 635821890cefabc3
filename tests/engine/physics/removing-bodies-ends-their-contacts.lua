-- Outside a step, `separate` comes before the removal returns. Inside one, it waits for the next.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 100
-- with: tests/fixtures/physics
local lab = require("lab")

local function touching()
    lab.clear()
    local floor = lab.floor()
    local ball, node = lab.ball("ball", 100, 109.95)
    lab.report(floor, ball)
    lab.listen({
        separate = function(contact)
            print("separate", lab.names(contact))
        end,
    })
    return ball, node
end

return lab.run(function()
    for _, remove in ipairs({
        function(_, node)
            node:removeFromParent()
        end,
        function(ball)
            ball:removeFromWorld()
        end,
        function(ball)
            lab.world:removeBody(ball)
        end,
        function(ball)
            ball:setTag(5)
            assert(lab.world:getBody(5) == ball)
            lab.world:removeBody(ball:getTag())
        end,
        function(ball)
            ball:setEnabled(false)
        end,
        function(ball)
            ball:removeAllShapes()
        end,
        function(_, node)
            node:setPhysicsBody(cc.PhysicsBody:create())
        end,
        function()
            lab.world:removeAllBodies()
        end,
    }) do
        local ball, node = touching()
        lab.wait(2)
        remove(ball, node)
        print("removed", #lab.world:getAllBodies(), tolua.isnull(ball))
    end

    local ball, node = touching()
    lab.wait(1)
    lab.listen({
        preSolve = function()
            node:removeFromParent()
            print("in a step", #lab.world:getAllBodies(), ball:getWorld(), ball:getNode())
            return true
        end,
        postSolve = function(contact)
            print("postSolve", lab.names(contact))
        end,
    })
    lab.wait(1)
    print("next frame", tolua.isnull(ball))
    lab.wait(1)
    print("the one after", tolua.isnull(ball))
end)

-- prints: separate ball floor
-- prints: removed 1 true
-- prints: separate ball floor
-- prints: removed 1 false
-- prints: separate ball floor
-- prints: removed 1 false
-- prints: separate ball floor
-- prints: removed 1 false
-- prints: separate ball floor
-- prints: removed 2 false
-- prints: separate ball floor
-- prints: removed 2 false
-- prints: separate ball floor
-- prints: removed 2 true
-- prints: separate ball floor
-- prints: removed 0 false
-- prints: in a step 1 nil nil
-- prints: postSolve nobody floor
-- prints: next frame false
-- prints: separate nobody floor
-- prints: the one after true
-- prints: done
