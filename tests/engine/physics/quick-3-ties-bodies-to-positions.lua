-- In 3.3, a body stands at its node's position, follows each setter, and keeps its forces.
-- run: --dialect quick3 --frames 120
-- with: tests/fixtures/physics
local lab = require("lab")

local scene = display.newPhysicsScene("Level")
print(scene.name, scene:getPhysicsWorld():getGravity().y) -- prints: Level -98

local parent, node = display.newNode():pos(100, 0):size(50, 50), display.newNode():size(40, 40)
local body = cc.PhysicsBody:createBox(cc.size(20, 10))
node:scale(3):addTo(parent):setPhysicsBody(body)
lab.show(0.1, node:getAnchorPoint(), body:getWorld()) -- prints: 0.5,0.5 nil
parent:addTo(scene)
node:pos(5, 6):scale(6):rotation(30)
lab.show(0.1, body:getWorld() ~= nil, body:getPosition(), body:getRotation()) -- prints: true 105,6 30
lab.show(0.1, body:getFirstShape():getSize(), body:getMass()) -- prints: 40,20 20
parent:removeFromPhysicsWorld()
print(body:getWorld()) -- prints: nil

return lab.run(function()
    lab.world:setGravity(cc.p(0, 0))
    local box, boxNode = lab.box("box", 100, 300)
    boxNode:setRotation(90)
    box:applyForce(cc.p(2400, 0))
    lab.wait(10)
    lab.show(0.1, box:getVelocity()) -- prints: 10,0
    box:resetForces()
    box:setLinearDamping(6)
    lab.wait(2)
    lab.show(0.1, box:getVelocity()) -- prints: 8.1,0

    local floor, ball = lab.floor(), lab.ball("ball", 100, 105)
    floor:setVelocity(cc.p(1, 0)) -- warns: not dynamic cannot be given a velocity
    ball:setDynamic(false)
    lab.report(floor, ball)
    lab.listen({
        begin = function()
            print("begin")
            ball:getNode():setPosition(200, 400)
        end,
    })
    lab.wait(3)
    print("static bodies do not meet") -- prints: static bodies do not meet
    ball:setDynamic(true)
    lab.wait(3) -- prints: begin
    lab.show(0.1, ball:getPosition()) -- prints: 200,400

    local rod = cc.PhysicsJointDistance:construct(floor, ball, cc.p(-280, 0), cc.p(0, 0))
    lab.show(0.1, rod:getDistance()) -- prints: 350
    cc.PhysicsJoint:destroy(rod)
    ball:setEnable(false)
    print(#ball:getJoints(), ball:isEnabled()) -- prints: 0 false
end) -- prints: done
