-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local node = cc.Node:create():setContentSize(10, 10)
node:setNodeToParentTransform({ 2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 1, 0, 50, 60, 0, 1 })
print(node:getBoundingBox().x, node:getBoundingBox().height, node:getPositionX()) -- prints: 50 30 0
node:setPositionX(5)
print(node:getBoundingBox().x, node:getBoundingBox().height) -- prints: 5 10
print(node:isScheduled("anything")) -- prints: false
