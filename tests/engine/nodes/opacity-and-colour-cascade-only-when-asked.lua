local parent, child, grandchild = cc.Node:create(), cc.Node:create(), cc.Node:create()
parent:addChild(child:addChild(grandchild))
parent:setOpacity(128):setColor(cc.c3b(255, 128, 0))
child:setOpacity(100)
assert(child:getDisplayedOpacity() == 100)

parent:setCascadeOpacityEnabled(true)
assert(child:getDisplayedOpacity() == 50 and grandchild:getDisplayedOpacity() == 255)
child:setCascadeOpacityEnabled(true)
assert(grandchild:getDisplayedOpacity() == 50)

assert(child:getDisplayedColor().g == 255)
parent:setCascadeColorEnabled(true)
assert(child:getDisplayedColor().g == 128 and child:getColor().g == 255)
