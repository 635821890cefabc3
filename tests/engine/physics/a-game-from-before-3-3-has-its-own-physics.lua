-- Such a game counts on its node's anchor being moved to the middle, where the body then stands.
-- run: --dialect cocos3 --frames 1
require("Cocos2d")

local scene, node = cc.Scene:createWithPhysics(), cc.Node:create()
node:setContentSize(cc.size(400, 200))
node:setPhysicsBody(cc.PhysicsBody:createEdgeBox(cc.size(400, 200)))
node:setPosition(200, 100)
scene:addChild(node)
print(node:getAnchorPoint().x, node:getPhysicsBody():getPosition().x) -- prints: 0.5 200
return scene
