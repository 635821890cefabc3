-- run: --frames 2 --dialect quick2
local scene, parallax = CCScene:create(), CCParallaxNode:create()
local child, plain = CCNode:create(), CCNode:create()
scene:addChild(parallax)
scene:setPosition(20, 0)
parallax:setPosition(100, 40)
parallax:addChild(child, 0, ccp(0.25, 0.25), ccp(10, 20))
print(child:getPosition()) -- prints: 35 30

-- The override that should refuse this has another signature, so it is never called.
CCNode.addChild(parallax, plain)
CCDirector:sharedDirector():runWithScene(scene)

scene:scheduleUpdateWithPriorityLua(function()
    print(child:getPosition()) -- prints: -80 -10
    print(plain:getPosition()) -- prints: 0 0
end, 0)
