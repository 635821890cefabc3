-- It appears with the next step, and goes at once.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 10
-- with: tests/fixtures/physics
local lab = require("lab")

return lab.run(function()
    local World, children = cc.PhysicsWorld, lab.scene:getChildrenCount()
    print(
        World.DEBUGDRAW_NONE,
        World.DEBUGDRAW_SHAPE,
        World.DEBUGDRAW_JOINT,
        World.DEBUGDRAW_CONTACT
    )
    lab.world:setDebugDrawMask(lab.world.DEBUGDRAW_ALL)
    print(lab.world:getDebugDrawMask(), lab.scene:getChildrenCount() - children)
    lab.wait(1)
    print(tolua.type(lab.scene:getChildren()[children + 1]))
    lab.world:setDebugDrawMask(World.DEBUGDRAW_NONE)
    print(lab.scene:getChildrenCount() - children)
end)

-- prints: 0 1 2 4
-- prints: 7 0
-- prints: cc.DrawNode
-- prints: 0
-- prints: done
