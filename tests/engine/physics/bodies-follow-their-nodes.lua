-- A body stands at the middle of its node's content, and its shapes take the node's scale.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 60
-- with: tests/fixtures/physics
local lab = require("lab")

return lab.run(function()
    lab.world:setGravity(cc.p(0, 0))
    local parent, node = cc.Node:create(), cc.Node:create()
    parent:setPosition(200, 100)
    parent:setScale(2)
    parent:setRotation(90)
    node:setContentSize(cc.size(40, 20))
    node:setPosition(10, 30)
    local body = cc.PhysicsBody:createBox(cc.size(40, 20))
    node:setPhysicsBody(body)
    parent:addChild(node)
    print(body:getWorld(), body:getNode() == node, body:getOwner() == node, body:getName())
    lab.scene:addChild(parent)
    print(
        body:getWorld() == lab.world,
        node:getPhysicsBody() == body,
        lab.world:getScene() == lab.scene
    )
    lab.wait(1)
    lab.show(0.01, body:getPosition(), body:getRotation(), body:getMass(), body:getMoment())

    body:setVelocity(cc.p(60, 0))
    lab.wait(10)
    lab.show(0.01, cc.p(node:getPosition()), node:getRotation(), node:getAnchorPoint())
    node:setPosition(0, 0)
    lab.show(0.01, body:getPosition())
    lab.wait(1)
    lab.show(0.01, body:getPosition())

    body:setMass(5)
    parent:setScale(1)
    body:setPositionOffset(cc.p(3, 4))
    body:setRotationOffset(30)
    lab.wait(1)
    lab.show(
        0.01,
        body:getMass(),
        body:getMoment(),
        body:getPositionOffset(),
        body:getRotationOffset()
    )
    lab.show(0.01, body:getPosition(), body:getRotation(), body:local2World(cc.p(10, 0)))

    local ball, round = lab.ball("ball", 500, 500)
    round:setScale(-3)
    lab.wait(1)
    lab.show(0.01, ball:getFirstShape():getRadius())
    round:setScaleY(1)
    lab.wait(1)
    lab.show(0.01, "a circle ignores an uneven scale", ball:getFirstShape():getRadius())

    lab.scene:setPosition(10, 0)
    lab.wait(1)
    lab.show(0.01, "the scene's own position counts twice", ball:getPosition())
end)

-- prints: nil true true PhysicsBody
-- prints: true true true
-- prints: 280,40 90 320 213333
-- prints: 10,35 0 0,0
-- prints: 290,40
-- prints: 221,60
-- prints: 5 13333.3 3,4 30
-- prints: 211.5,80 90 209.5,75.34
-- prints: 30
-- prints: a circle ignores an uneven scale 30
-- prints: the scene's own position counts twice 520,500
-- prints: done
