-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local parent, first = cc.Node:create(), cc.Node:create():setName("first")
parent:addChild(first):addChild(cc.Node:create():setName("second")):sortAllChildren()

first:updateOrderOfArrival()
print(parent:sortAllChildren():getChildren()[1]:getName()) -- prints: first
parent:addChild(cc.Node:create())
print(parent:sortAllChildren():getChildren()[1]:getName()) -- prints: second
