-- run: --dialect cocos3
-- run: --dialect quick3
-- Confirmed on cocos2d-x 3.17.2.
local world, parallax, child = cc.Node:create(), cc.ParallaxNode:create(), cc.Node:create()
world:addChild(parallax)
world:setPosition(20, 0)
parallax:setPosition(100, 40)
child:setName("hills")
parallax:addChild(child, 0, cc.p(0.25, 0.25), cc.p(10, 20))
print(child:getPosition()) -- prints: -80 -10
assert(parallax:getChildByName("hills") == child)

local _, message = pcall(parallax.addChild, parallax, cc.Node:create())
assert(message:find("cc.ParallaxNode:addChild has wrong number of arguments: 1, was expecting 4"))
cc.Node.addChild(parallax, cc.Node:create()) -- error: ParallaxNode: use addChild:z:parallaxRatio:positionOffset instead
