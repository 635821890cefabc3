-- run: --frames 5 --dialect cocos3
-- run: --frames 5 --dialect quick2
-- Confirmed on cocos2d-x 3.17.2.
local scene, parallax, child = cc.Scene:create(), cc.ParallaxNode:create(), cc.Node:create()
parallax:addChild(child, 0, cc.p(2, 2), cc.p(0, 0))
scene:addChild(parallax)
cc.Director:getInstance():runWithScene(scene)

local steps = {
    function()
        child:setPositionX(7)
    end,
    function()
        print(child:getPositionX()) -- prints: 7
        parallax:setVisible(false)
        parallax:setPositionX(30)
    end,
    function()
        print(child:getPositionX()) -- prints: 30
        parallax:setVisible(true)
    end,
    function()
        print(child:getPositionX()) -- prints: 30
    end,
}
scene:scheduleUpdateWithPriorityLua(function()
    table.remove(steps, 1)()
end, 0)
