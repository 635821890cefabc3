-- run: --dialect cocos3
-- run: --dialect quick3
-- Confirmed on cocos2d-x 3.17.2.
local node = cc.Node:create()
print(select("#", node:setContentSize(100))) -- warns: argument #2 is 'number'; 'table' expected
-- prints: 0
node:setAnchorPoint(0.5, "middle") -- warns: cc.Node:setAnchorPoint does nothing
print(node:getContentSize().width, node:getAnchorPoint().x) -- prints: 0 0
