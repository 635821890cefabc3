-- A pile magnifies any difference in the last bit. So these digits are not the original's: they are
-- here so that the native build and the wasm, which both run this file, must agree on them.
-- run: --dialect cocos3 --frames 150
-- heavy
local scene, tray = cc.Scene:createWithPhysics(), cc.Node:create()
scene:getPhysicsWorld():setGravity(cc.p(0, -900))
scene:addChild(tray)
tray:setRotation(7)

local function put(x, y, body)
    local node = cc.Node:create()
    node:setContentSize(cc.size(9, 5))
    node:setPhysicsBody(body)
    node:setPosition(x, y)
    tray:addChild(node)
    return body
end

put(200, 300, cc.PhysicsBody:createEdgeBox(cc.size(140, 600)))
local bodies = {}
for index = 1, 24 do
    local makers = {
        cc.PhysicsBody:createCircle(11),
        cc.PhysicsBody:createBox(cc.size(22, 16)),
        cc.PhysicsBody:createPolygon({ cc.p(-12, -8), cc.p(0, 13), cc.p(12, -8) }),
    }
    bodies[index] = put(150 + index * 37 % 100, 20 * index, makers[index % 3 + 1])
end
local center = cc.p(0, 0)
local spring = cc.PhysicsJointSpring:construct(bodies[1], bodies[2], center, center, 900, 5)
scene:getPhysicsWorld():addJoint(spring)
scene:getPhysicsWorld():addJoint(cc.PhysicsJointPin:construct(bodies[3], bodies[4], center, center))

local function report()
    local sum = 0
    for _, body in ipairs(bodies) do
        sum = sum + body:getPosition().x + body:getPosition().y + body:getRotation()
    end
    print(string.format("%.6f", sum)) -- prints: 6282.014007
end
scene:runAction(cc.Sequence:create(cc.DelayTime:create(2), cc.CallFunc:create(report)))
return scene
