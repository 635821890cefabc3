-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local on = cc.MenuItemFont:create("On")
local toggle = cc.MenuItemToggle:new()
print(toggle:initWithItem(on), toggle:getSelectedIndex(), on:getParent() == toggle) -- prints: true 0 true

local menu, quit = cc.Menu:new(), cc.MenuItemFont:create("Quit")
print(menu:initWithArray({ toggle, quit }), menu:getChildrenCount()) -- prints: true 2
print(quit:getLocalZOrder(), menu:isEnabled()) -- prints: 1 true
