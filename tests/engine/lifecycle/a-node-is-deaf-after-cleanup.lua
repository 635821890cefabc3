-- run: --frames 2
local scene, node = cc.Scene:create(), cc.Node:create()
local count = 0
node:retain()
node:setTouchEnabled(true)
assert(node:addNodeEventListener(cc.NODE_EVENT, function()
    count = count + 1
end) == 1)
cc.Director:getInstance():runWithScene(scene:addChild(node))

scene:scheduleUpdateWithPriorityLua(function()
    node:removeFromParent(false)
    scene:addChild(node)
    node:removeFromParent()
    local before = count
    scene:addChild(node)
    print(before, count, node:isTouchEnabled()) -- prints: 9 9 false
end, 0)
