-- run: --dialect quick2 --frames 1
-- Confirmed with the original's framework.
local node = display.newNode()
print(node:pos(cc.p(3, 4)):getPosition()) -- prints: 3 4
node:setPosition({ x = 5, y = 6 }, 9)
node:setContentSize(CCSize(7, 8), nil)
print(node:getPositionX(), node:getContentSize().height) -- prints: 5 8
