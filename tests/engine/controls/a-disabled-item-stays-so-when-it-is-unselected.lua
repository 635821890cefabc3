-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local item = cc.MenuItemImage:create("button.png", "button-pressed.png", "button-disabled.png")
item:selected()
item:setEnabled(false)
item:unselected()
print(item:getNormalImage():isVisible(), item:getDisabledImage():isVisible()) -- prints: false true
