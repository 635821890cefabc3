-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local parent, child = cc.Node:create(), cc.Node:create()
child:setParent(parent) -- warns: only in getParent and in world space
print(child:getParent() == parent, parent:getChildrenCount()) -- prints: true 0
child:setParent(nil)
print(child:getParent()) -- prints: nil
