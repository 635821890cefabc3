local parent = cc.Node:create()
for tag = 1, 10 do
    parent:addChild(cc.Node:create(), 0, tag)
end
for _, tag in ipairs({ 2, 9, 1, 5, 4, 7, 10 }) do
    parent:removeChildByTag(tag)
end
parent:addChild(cc.Node:create(), 0, 11)
parent:removeChild(parent:getChildByTag(6))
parent:removeChild(cc.Node:create())

local children = parent:getChildren()
print(#children, children[1]:getTag(), children[2]:getTag(), children[3]:getTag()) -- prints: 3 3 8 11
