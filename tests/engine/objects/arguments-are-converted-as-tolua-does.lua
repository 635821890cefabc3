local node = cc.Node:create()
assert(node:setTag("12.9") == node and node:getTag() == 12)
assert(node:setName(34):getName() == "34" and node:setName(nil):getName() == "")
assert(node:setVisible(nil):isVisible() == false)
assert(node:setOpacity(256 + 44):getOpacity() == 44)

local x, y = node:setPosition({ x = 5 }):getPosition()
assert(x == 5 and y == 0)
node:getContentSize().width = 9
assert(node:getContentSize().width == 0)
print(node:setScale(0.9):getScale()) -- prints: 0.89999997615814
