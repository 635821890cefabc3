-- run: --dialect cocos3 --frames 10
-- Confirmed on cocos2d-x 3.17.2.
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
local still, moved = cc.Node:create(), cc.Node:create()
for _, node in ipairs({ still, moved }) do
    scene:addChild(node:setNormalizedPosition(cc.p(0.5, 0.25)))
end
print(still:getNormalizedPosition().y, still:getPosition()) -- prints: 0.25 0 0
moved:runAction(cc.Sequence:create(cc.DelayTime:create(0.02), cc.MoveBy:create(0.05, cc.p(20, 0))))
performWithDelay(scene, function()
    print(still:getPositionX(), still:getPositionY(), math.floor(moved:getPositionX() + 0.5)) -- prints: 480 160 500
end, 0.1)
