local top, middle, bottom = cc.Node:create(), cc.Node:create(), cc.Node:create()
top:addChild(middle:addChild(bottom))
print(select(2, pcall(bottom.addChild, bottom, top))) -- prints: a node cannot become a child of itself or of one of its descendants
assert(not pcall(top.addChild, top, top))
assert(top:getParent() == nil and bottom:getChildrenCount() == 0)
