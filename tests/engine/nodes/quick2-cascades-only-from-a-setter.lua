-- run: --dialect quick2
-- As CCNode.cpp of quick 2.2.6 has it.
local parent, child = CCNode:create(), CCNode:create()
parent:setCascadeOpacityEnabled(true)
parent:setOpacity(100)
parent:addChild(child)
assert(child:getDisplayedOpacity() == 255)
parent:setOpacity(51)
assert(child:getDisplayedOpacity() == 51)
child:setOpacity(200)
assert(child:getDisplayedOpacity() == 200)

child:setTouchEnabled(true)
child:removeFromParentAndCleanup(false)
assert(not child:isTouchEnabled())
