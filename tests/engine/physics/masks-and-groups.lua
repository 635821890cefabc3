-- Each line says whether two bodies collided, and whether that was reported.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 400
-- with: tests/fixtures/physics
local lab = require("lab")

local function try(title, prepare, makeListener)
    lab.clear()
    local floor, ball = lab.floor(), lab.ball("ball", 100, 112)
    ball:setVelocity(cc.p(0, -60))
    prepare(floor, ball)
    local heard = false
    lab.listen({
        begin = function()
            heard = true
            return true
        end,
    }, makeListener and makeListener(floor, ball))
    lab.wait(8)
    print(title, ball:getVelocity().y > -30, heard)
end

return lab.run(function()
    lab.world:setGravity(cc.p(0, 0))
    try("defaults", function() end)
    try("one asks", function(floor)
        lab.report(floor)
    end)
    try("both ask", lab.report)
    try("one asks for another category", function(floor, ball)
        lab.report(floor)
        floor:setCategoryBitmask(1)
        ball:setContactTestBitmask(2)
    end)
    try("one does not collide", function(floor, ball)
        lab.report(floor, ball)
        ball:setCollisionBitmask(0)
    end)
    for _, group in ipairs({ 3, -3 }) do
        try("group " .. group, function(floor, ball)
            lab.report(floor, ball)
            ball:setCollisionBitmask(group > 0 and 0 or -1)
            floor:setGroup(group)
            ball:setGroup(group)
        end)
    end
    try("a sensor", function(floor, ball)
        lab.report(floor, ball)
        floor:getFirstShape():setSensor(true)
    end)
    try("neither is dynamic", function(floor, ball)
        lab.report(floor, ball)
        ball:setDynamic(false)
        ball:setVelocity(cc.p(0, -60))
    end)
    try("one is not enabled", function(floor, ball)
        lab.report(floor, ball)
        floor:setEnabled(false)
        assert(not floor:isEnabled())
    end)
    try("a joint parts them", function(floor, ball)
        lab.report(floor, ball)
        local joint = cc.PhysicsJointMotor:construct(floor, ball, 0)
        joint:setCollisionEnable(false)
        lab.world:addJoint(joint)
    end)

    for _, isOther in ipairs({ false, true }) do
        local function either(ball)
            return isOther and lab.ball("other", 500, 500) or ball
        end
        try("with bodies", lab.report, function(floor, ball)
            local listener = cc.EventListenerPhysicsContactWithBodies:create(floor, either(ball))
            print(listener:hitTest(ball:getFirstShape(), floor:getFirstShape()))
            return listener
        end)
        try("with shapes", lab.report, function(floor, ball)
            local a, b = floor:getFirstShape(), either(ball):getFirstShape()
            local listener = cc.EventListenerPhysicsContactWithShapes:create(a, b)
            print(listener:hitTest(ball:getFirstShape(), a))
            return listener:clone()
        end)
        try("with a group", lab.report, function(floor, ball)
            either(ball):setGroup(7)
            local listener = cc.EventListenerPhysicsContactWithGroup:create(7)
            print(listener:hitTest(ball:getFirstShape(), floor:getFirstShape()))
            return listener
        end)
    end
end)

-- prints: defaults true false
-- prints: one asks true false
-- prints: both ask true true
-- prints: one asks for another category true false
-- prints: one does not collide false true
-- prints: group 3 true true
-- prints: group -3 false false
-- prints: a sensor false true
-- prints: neither is dynamic false true
-- prints: one is not enabled false false
-- prints: a joint parts them false false
-- prints: true
-- prints: with bodies true true
-- prints: true
-- prints: with shapes true true
-- prints: true
-- prints: with a group true true
-- prints: false
-- prints: with bodies true false
-- prints: false
-- prints: with shapes true false
-- prints: false
-- prints: with a group true false
-- prints: done
