-- Every setter is given every wild number, on bodies that touch and are joined. A sound body that
-- is far from them must land as if nothing had happened.
-- run: --dialect cocos3 --frames 3
-- with: tests/fixtures/physics
-- heavy
local lab = require("lab")

local WILD = { 0 / 0, math.huge, -math.huge, 3e38, -1e20, 9e8, 1e-40, 0, -1 }
local ZERO = cc.p(0, 0)

local abuses = {}
for name in
    ("Mass Moment AngularVelocity VelocityLimit AngularVelocityLimit RotationOffset"):gmatch("%S+")
do
    abuses[#abuses + 1] = function(body, wild)
        body["set" .. name](body, wild)
    end
end
for name in ("setVelocity applyForce applyImpulse setPositionOffset"):gmatch("%S+") do
    abuses[#abuses + 1] = function(body, wild)
        body[name](body, cc.p(wild, -wild))
    end
end
for name in ("setPositionX setRotation setScale setScaleY"):gmatch("%S+") do
    abuses[#abuses + 1] = function(body, wild)
        body:getNode()[name](body:getNode(), wild)
    end
end
abuses[#abuses + 1] = function(body, wild)
    body:getFirstShape():setMaterial(cc.PhysicsMaterial(wild, wild, wild))
end
for _, make in ipairs({
    function(wild)
        return cc.PhysicsShapeCircle:create(wild)
    end,
    function(wild)
        return cc.PhysicsShapeBox:create(cc.size(wild, 1), lab.material(1, 1), ZERO, wild)
    end,
    function(wild)
        return cc.PhysicsShapePolygon:create({ ZERO, cc.p(wild, 0), cc.p(1, wild), ZERO })
    end,
    function(wild)
        return cc.PhysicsShapeEdgeChain:create({ ZERO, ZERO, cc.p(wild, 0) })
    end,
}) do
    abuses[#abuses + 1] = function(body, wild)
        body:addShape(make(wild))
    end
end
for name in ("RotarySpring RotaryLimit Ratchet Gear"):gmatch("%S+") do
    abuses[#abuses + 1] = function(body, wild, other)
        lab.world:addJoint(cc["PhysicsJoint" .. name]:construct(body, other, wild, wild))
    end
end
abuses[#abuses + 1] = function(body, wild, other)
    local point = cc.p(wild, wild)
    local pin = cc.PhysicsJointPin:construct(body, other, point)
    pin:setMaxForce(wild)
    lab.world:addJoint(pin)
    lab.world:addJoint(cc.PhysicsJointGroove:construct(body, other, point, point, ZERO))
    lab.world:addJoint(cc.PhysicsJointLimit:construct(body, other, ZERO, ZERO, wild, wild))
    lab.world:addJoint(cc.PhysicsJointSpring:construct(body, other, ZERO, ZERO, wild, wild))
    lab.world:addJoint(cc.PhysicsJointMotor:construct(body, other, wild))
end

return lab.run(function()
    local world = lab.world
    world:setAutoStep(false)
    world:setDebugDrawMask(cc.PhysicsWorld.DEBUGDRAW_ALL)
    for _, wild in ipairs(WILD) do
        for _, abuse in ipairs(abuses) do
            lab.clear()
            lab.floor()
            local box, ball =
                lab.box("box", 100, 109), lab.ball("ball", 105, 125, lab.material(1, 1))
            world:addJoint(cc.PhysicsJointDistance:construct(box, ball, ZERO, ZERO))
            world:step(1 / 60)
            abuse(box, wild, ball)
            for _ = 1, 4 do
                world:step(1 / 60)
            end
            world:rayCast(function() end, cc.p(wild, 0), cc.p(100, 110))
            world:getShapes(cc.p(100, wild))
        end
        world:step(wild)
    end

    lab.clear()
    lab.floor()
    local ball = lab.ball("ball", 800, 111)
    lab.box("lost", 100, 109):setVelocity(cc.p(0 / 0, 0))
    for _ = 1, 60 do
        world:step(1 / 60)
    end
    lab.show(0.5, ball:getPosition()) -- prints: 800,110
end) -- prints: done
