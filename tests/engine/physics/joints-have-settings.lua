-- A joint belongs to its bodies, and goes when either leaves the world.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 30
-- with: tests/fixtures/physics
local lab = require("lab")

local ZERO = cc.p(0, 0)

return lab.run(function()
    lab.world:setGravity(ZERO)
    local a, b = lab.ball("a", 100, 100), lab.ball("b", 200, 100)
    lab.wait(1)
    local kinds = {
        { "Distance", { ZERO, ZERO }, Distance = 90 },
        { "Limit", { ZERO, ZERO }, Anchr1 = cc.p(1, 2), Anchr2 = cc.p(3, 4), Min = 5, Max = 200 },
        {
            "Spring",
            { ZERO, ZERO, 1, 2 },
            Anchr1 = cc.p(1, 2),
            Anchr2 = cc.p(3, 4),
            RestLength = 5,
            Stiffness = 6,
            Damping = 7,
        },
        {
            "Groove",
            { ZERO, cc.p(200, 0), ZERO },
            GrooveA = cc.p(1, 2),
            GrooveB = cc.p(300, 4),
            Anchr2 = cc.p(5, 6),
        },
        { "RotarySpring", { 1, 2 }, RestAngle = 3, Stiffness = 4, Damping = 5 },
        { "RotaryLimit", {}, Min = -1, Max = 2 },
        { "Ratchet", { 1, 2 }, Angle = 3, Phase = 4, Ratchet = 5 },
        { "Gear", { 0, 1 }, Phase = 3, Ratio = 4 },
        { "Motor", { 0 }, Rate = 2 },
    }
    for _, kind in ipairs(kinds) do
        local joint = cc["PhysicsJoint" .. kind[1]]:construct(a, b, unpack(kind[2]))
        lab.world:addJoint(joint)
        lab.wait(1)
        local names = {}
        for name in pairs(kind) do
            names[#names + 1] = type(name) == "string" and name or nil
        end
        table.sort(names)
        for _, name in ipairs(names) do
            local before = joint["get" .. name](joint)
            joint["set" .. name](joint, kind[name])
            lab.show(0.1, tolua.type(joint), name, before, joint["get" .. name](joint))
        end
        lab.world:removeJoint(joint)
    end

    local joint = cc.PhysicsJointMotor:construct(a, b, 0)
    print(joint:getBodyA() == a, joint:getBodyB() == b, joint:getWorld(), a:getJoints()[1] == joint)
    lab.show(1, joint:isEnabled(), joint:isCollisionEnabled(), joint:getMaxForce(), joint:getTag())
    joint:setTag(3)
    joint:setEnable(true)
    lab.world:addJoint(joint)
    lab.wait(1)
    print(joint:getWorld() == lab.world, joint:getTag(), joint:isEnabled())
    joint:removeFormWorld()
    print(joint:getWorld())

    a, b = lab.ball("a", 100, 300), lab.ball("b", 200, 300)
    for _, remove in ipairs({
        function()
            lab.world:removeAllJoints()
        end,
        function()
            b:getNode():removeFromParent()
        end,
    }) do
        lab.world:addJoint(cc.PhysicsJointMotor:construct(a, b, 0))
        lab.wait(1)
        remove()
        print(#a:getJoints())
    end
end)

-- prints: cc.PhysicsJointDistance Distance 100 90
-- prints: cc.PhysicsJointLimit Anchr1 0,0 1,2
-- prints: cc.PhysicsJointLimit Anchr2 0,0 3,4
-- prints: cc.PhysicsJointLimit Max 100 200
-- prints: cc.PhysicsJointLimit Min 0 5
-- prints: cc.PhysicsJointSpring Anchr1 0,0 1,2
-- prints: cc.PhysicsJointSpring Anchr2 0,0 3,4
-- prints: cc.PhysicsJointSpring Damping 2 7
-- prints: cc.PhysicsJointSpring RestLength 100 5
-- prints: cc.PhysicsJointSpring Stiffness 1 6
-- prints: cc.PhysicsJointGroove Anchr2 0,0 5,6
-- prints: cc.PhysicsJointGroove GrooveA 0,0 1,2
-- prints: cc.PhysicsJointGroove GrooveB 200,0 300,4
-- prints: cc.PhysicsJointRotarySpring Damping 2 5
-- prints: cc.PhysicsJointRotarySpring RestAngle 0 3
-- prints: cc.PhysicsJointRotarySpring Stiffness 1 4
-- prints: cc.PhysicsJointRotaryLimit Max 0 2
-- prints: cc.PhysicsJointRotaryLimit Min 0 -1
-- prints: cc.PhysicsJointRatchet Angle -1 3
-- prints: cc.PhysicsJointRatchet Phase 1 4
-- prints: cc.PhysicsJointRatchet Ratchet 2 5
-- prints: cc.PhysicsJointGear Phase 0 3
-- prints: cc.PhysicsJointGear Ratio 1 4
-- prints: cc.PhysicsJointMotor Rate 0 2
-- prints: true true nil true
-- prints: false true 3.40282e+38 0
-- prints: true 3 true
-- prints: nil
-- prints: 0
-- prints: 0
-- prints: done
