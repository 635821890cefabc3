-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local function depthAfter(action)
    local node = cc.Node:create():setScaleZ(4)
    action:startWithTarget(node)
    action:update(0.5)
    return node:getScaleZ()
end

print(depthAfter(cc.ScaleTo:create(1, 2)), depthAfter(cc.ScaleTo:create(1, 2, 2))) -- prints: 3 2.5
print(depthAfter(cc.ScaleBy:create(1, 1, 1, 2))) -- prints: 6
print(depthAfter(cc.ScaleBy:create(1, 2):reverse())) -- prints: 3
