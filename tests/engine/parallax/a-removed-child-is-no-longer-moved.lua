-- run: --frames 2 --dialect cocos3
-- run: --frames 2 --dialect quick2
-- Confirmed on cocos2d-x 3.17.2.
local scene, parallax = cc.Scene:create(), cc.ParallaxNode:create()
local cleared, removed, readded = cc.Node:create(), cc.Node:create(), cc.Node:create()
scene:addChild(parallax)
cc.Director:getInstance():runWithScene(scene)

local function add(child, ratio)
    parallax:addChild(child, 0, cc.p(ratio, ratio), cc.p(5, 5))
end

add(cleared, 2)
parallax:removeAllChildrenWithCleanup(true)
add(removed, 2)
add(readded, 2)
assert((removed.getReferenceCount or removed.retainCount)(removed) == 2)
removed:removeFromParent()
parallax:removeChild(readded, true)
add(readded, 4)
scene:addChild(cleared)
scene:addChild(removed)
parallax:setPositionX(10)

scene:scheduleUpdateWithPriorityLua(function()
    print(cleared:getPositionX(), removed:getPositionX(), readded:getPositionX()) -- prints: 5 5 35
end, 0)
