-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local function show(matrix)
    for index, number in ipairs(matrix) do
        matrix[index] = math.floor(number * 100 + 0.5) / 100 + 0
    end
    print(table.concat(matrix, " "))
end

local parent, card = cc.Node:create():setScale(2):setPositionZ(5), cc.Node:create()
parent:addChild(card:setContentSize(40, 20):setAnchorPoint(0.5, 0.5):setPosition(10, 30))
show(parent:getNodeToParentTransform()) -- prints: 2 0 0 0 0 2 0 0 0 0 2 0 0 0 5 1
show(parent:getParentToNodeTransform()) -- prints: 0.5 0 0 0 0 0.5 0 0 0 0 0.5 0 0 0 -2.5 1

card:setRotation3D(cc.vec3(30, 60, 90)):setScaleY(3):setSkewX(45)
show(card:getNodeToParentTransform())
-- prints: 0 -0.5 -0.87 0 2.6 -1.8 -0.12 0 -0.5 -0.75 0.43 0 -15.98 57.99 18.48 1
show(card:getNodeToWorldTransform())
-- prints: 0 -1 -1.73 0 5.2 -3.6 -0.23 0 -1 -1.5 0.87 0 -31.96 115.98 41.96 1

local turned = cc.Node:create():setContentSize(40, 20):setAnchorPoint(0.5, 0.5)
local orbit = cc.OrbitCamera:create(1, 1, 0, 0, 60, 0, 0)
orbit:startWithTarget(turned)
orbit:update(1)
show(turned:getNodeToParentTransform()) -- prints: 0.5 0 0.87 0 0 1 0 0 -0.87 0 0.5 0 -10 -10 -17.32 1

local raised = cc.Node:create()
raised:setPosition3D(cc.vec3(1, 2, 3))
print(raised:getPositionX(), raised:getPositionY(), raised:getPositionZ()) -- prints: 1 2 3
