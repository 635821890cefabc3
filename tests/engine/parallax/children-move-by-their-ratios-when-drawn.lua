-- At each drawing, a child goes to -p + p * ratio + offset, where p sums the positions up the tree.
-- run: --frames 4 --dialect cocos3
-- run: --frames 4 --dialect quick3
-- run: --frames 4 --dialect quick2
-- Confirmed on cocos2d-x 3.17.2.
local scene, world, parallax = cc.Scene:create(), cc.Node:create(), cc.ParallaxNode:create()
local far, fixed = cc.Node:create(), cc.Node:create()
parallax:addChild(far, -1, cc.p(0.5, 0.25), cc.p(10, 20))
parallax:addChild(fixed, 2, cc.p(0, 0), cc.p(0, 0))
assert(far:getZOrder() == -1 and fixed:getZOrder() == 2)
world:addChild(parallax)
scene:addChild(world)
cc.Director:getInstance():runWithScene(scene)

local function report()
    print(far:getPositionX(), far:getPositionY(), fixed:getPositionX(), fixed:getPositionY())
end

local steps = {
    function()
        parallax:setPosition(100, 40)
        report() -- prints: 10 20 0 0
    end,
    function()
        report() -- prints: -40 -10 -100 -40
        world:setPosition(20, 40)
        world:setScale(3)
    end,
    function()
        report() -- prints: -50 -40 -120 -80
    end,
}
scene:scheduleUpdateWithPriorityLua(function()
    table.remove(steps, 1)()
end, 0)
