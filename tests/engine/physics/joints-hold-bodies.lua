-- Each joint ties a ball to a fixed post, and the ball is then watched for a second.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 800
-- with: tests/fixtures/physics
local lab = require("lab")

local ZERO = cc.p(0, 0)

local function try(title, construct)
    lab.clear()
    local post, ball = lab.box("post", 300, 400), lab.ball("ball", 400, 400)
    post:setDynamic(false)
    lab.wait(1)
    local joint = construct(post, ball)
    lab.world:addJoint(joint)
    lab.wait(60)
    lab.show(1, title, ball:getPosition(), ball:getRotation())
    return joint
end

return lab.run(function()
    try("pin", function(post, ball)
        return cc.PhysicsJointPin:construct(post, ball, cc.p(350, 400))
    end)
    try("weak pin", function(post, ball)
        local joint = cc.PhysicsJointPin:construct(post, ball, cc.p(100, 0), ZERO)
        joint:setMaxForce(1000)
        return joint
    end)
    try("fixed", function(post, ball)
        ball:setAngularVelocity(2)
        return cc.PhysicsJointFixed:construct(post, ball, cc.p(350, 400))
    end)
    local joint = try("distance", function(post, ball)
        return cc.PhysicsJointDistance:construct(post, ball, ZERO, cc.p(5, 0))
    end)
    lab.show(0.1, joint:getDistance())
    try("limit", function(post, ball)
        return cc.PhysicsJointLimit:construct(post, ball, ZERO, ZERO, 20, 105)
    end)
    joint = try("spring", function(post, ball)
        return cc.PhysicsJointSpring:construct(post, ball, ZERO, ZERO, 500, 10)
    end)
    lab.show(0.1, joint:getRestLength())
    try("groove", function(post, ball)
        return cc.PhysicsJointGroove:construct(post, ball, cc.p(100, 0), cc.p(110, -20), ZERO)
    end)

    lab.world:setGravity(ZERO)
    for _, case in ipairs({
        { "RotarySpring", 20000, 500 },
        { "RotaryLimit", -0.45, 0.45 },
        { "Ratchet", 0, -0.5 },
        { "Gear", 1, 2 },
        { "Motor", 1.5 },
    }) do
        try(case[1], function(post, ball)
            ball:setAngularVelocity(2)
            return cc["PhysicsJoint" .. case[1]]:construct(post, ball, case[2], unpack(case, 3))
        end)
    end
end)

-- prints: pin 379,359 54
-- prints: weak pin 400,366 0
-- prints: fixed 450,400 0
-- prints: distance 389,352 -13
-- prints: 105
-- prints: limit 394,352 0
-- prints: spring 395,351 0
-- prints: 100
-- prints: groove 410,380 0
-- prints: RotarySpring 400,400 11
-- prints: RotaryLimit 400,400 -20
-- prints: Ratchet 400,400 15
-- prints: Gear 400,400 -29
-- prints: Motor 400,400 83
-- prints: done
