-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local node, text = cc.Node:create(), CCString:create("12.5")
local array = CCArray:create()
array:addObject(node)
array:insertObject(text, 0)
print(tolua.type(array), array:count(), node:getReferenceCount()) -- prints: CCArray 2 2
print(array:objectAtIndex(1) == node, array:indexOfObject(text)) -- prints: true 0
print(tolua.type(text), text:intValue(), text:floatValue(), text:getCString()) -- prints: CCString 12 12.5 12.5
