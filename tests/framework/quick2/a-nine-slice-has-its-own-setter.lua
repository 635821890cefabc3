-- run: --dialect quick2
-- 2.2.6's own framework wraps this function, which it finds in the class's table.
local panel = CCScale9Sprite:create("panel.png")
CCScale9Sprite.setContentSize(panel, CCSize(200, 50))
print(panel:getContentSize().width) -- prints: 200
