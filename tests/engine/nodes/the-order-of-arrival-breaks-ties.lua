-- run: --dialect quick3 --frames 1
-- run: --dialect cocos3 --frames 1
local parent, first, second = cc.Node:create(), cc.Node:create(), cc.Node:create()
print(first:getOrderOfArrival()) -- prints: 0
parent:addChild(first)
parent:addChild(second)
print(second:getOrderOfArrival() - first:getOrderOfArrival()) -- prints: 1

first:setOrderOfArrival(second:getOrderOfArrival() + 1)
parent:sortAllChildren()
print(parent:getChildren()[1] == second) -- prints: true
