-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local function show(transform)
    local numbers =
        { transform.a, transform.b, transform.c, transform.d, transform.tx, transform.ty }
    if not transform.a then
        numbers =
            { transform[1], transform[2], transform[5], transform[6], transform[13], transform[14] }
    end
    for index, number in ipairs(numbers) do
        numbers[index] = math.floor(number * 100 + 0.5) / 100
    end
    print(table.concat(numbers, " "))
end

local root, parent, node = cc.Node:create(), cc.Node:create(), cc.Node:create()
root:setPosition(1000, 0):addChild(parent:setScale(2):addChild(node))
node:setContentSize(40, 20):setAnchorPoint(0.5, 1):setPosition(10, 30):setSkewY(45)
print(node:getAnchorPointInPoints().x, node:getSkewX(), parent:getScaleZ()) -- prints: 20 0 2
show(node:getNodeToParentAffineTransform()) -- prints: 1 1 0 1 -10 -10
show(node:getNodeToParentTransform()) -- prints: 1 1 0 1 -10 -10
show(node:getParentToNodeAffineTransform()) -- prints: 1 -1 0 1 10 0
show(node:getParentToNodeTransform()) -- prints: 1 -1 0 1 10 0
show(node:getNodeToWorldAffineTransform()) -- prints: 2 2 0 2 980 -20
show(node:getNodeToWorldTransform()) -- prints: 2 2 0 2 980 -20
show(node:getWorldToNodeAffineTransform()) -- prints: 0.5 -0.5 0 0.5 -490 500
show(node:getWorldToNodeTransform()) -- prints: 0.5 -0.5 0 0.5 -490 500
show(node:getNodeToParentAffineTransform(root)) -- prints: 2 2 0 2 -20 -20
show(node:getNodeToParentTransform(root)) -- prints: 2 2 0 2 -20 -20

parent:setAdditionalTransform({ 1, 0, 0, 0, 0, 3, 0, 0, 0, 0, 1, 0, 5, 0, 0, 1 })
show(parent:updateTransform():getNodeToParentAffineTransform()) -- prints: 2 0 0 6 10 0

local card = cc.Node:create():setScaleZ(3)
card:setRotation3D(cc.vec3(0, 60, 90))
print(card:getRotation3D().y, card:getRotation(), card:getScaleZ()) -- prints: 60 90 3
show(card:getNodeToParentAffineTransform()) -- prints: 0 -0.5 1 0 0 0
card:setPositionZ(4)
print(card:getPositionZ(), card:getPosition3D().z, card:getGlobalZOrder()) -- prints: 4 4 0
