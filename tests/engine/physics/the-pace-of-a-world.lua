-- Each line is how fast a body falls, and how far it has fallen, after six frames.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 120
-- with: tests/fixtures/physics
local lab = require("lab")

local function fall(title, step)
    lab.clear()
    local ball = lab.ball("ball", 100, 0)
    for _ = 1, 6 do
        if step then
            step()
        end
        lab.wait(1)
    end
    lab.show(0.1, title, ball:getVelocity().y, ball:getPosition().y)
end

return lab.run(function()
    local world = lab.world
    local function settings()
        lab.show(
            1,
            world:getSpeed(),
            world:getUpdateRate(),
            world:getSubsteps(),
            world:isAutoStep()
        )
    end
    settings()
    world:setGravity(cc.p(0, -600))
    fall("plain")
    world:setSpeed(2)
    world:setSpeed(-1)
    fall("twice as fast")
    world:setSpeed(0)
    fall("stopped")
    world:setSpeed(1)
    world:setUpdateRate(3)
    fall("in every third frame")
    settings()
    world:setSubsteps(4)
    settings()
    fall("in four parts")
    world:setAutoStep(false)
    fall("by hand", function()
        world:step(0.1)
    end)
    world:setAutoStep(true)
    world:setSubsteps(1)
    fall("twice in a frame", function()
        lab.scene:stepPhysicsAndNavigation(1 / 60)
    end)
    print(world:getFixedUpdateRate())
    world:setFixedUpdateRate(125)
    fall("at a fixed rate")

    local plain = cc.Scene:create()
    print(plain:getPhysicsWorld(), plain:initWithPhysics(), tolua.type(plain:getPhysicsWorld()))
end)

-- prints: 1 1 1 true
-- prints: plain -60 -2.5
-- prints: twice as fast -120 -10
-- prints: stopped 0 0
-- prints: in every third frame -60 -1.5
-- prints: 1 3 1 true
-- prints: 1 1 4 true
-- prints: in four parts -60 -2.9
-- prints: by hand -360 -90
-- prints: twice in a frame -120 -11
-- prints: 0
-- prints: at a fixed rate -57.6 -2.5
-- prints: nil true cc.PhysicsWorld
-- prints: done
