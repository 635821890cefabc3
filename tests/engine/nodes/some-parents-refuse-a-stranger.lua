-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local stranger = cc.Node:create()
local menu, sprite = cc.Menu:create(), cc.Sprite:create()
print((select(2, pcall(menu.removeChild, menu, stranger)):match(": (.*)")))
-- prints: Menu only supports MenuItem objects as children
print((select(2, pcall(sprite.reorderChild, sprite, stranger, 1)):match(": (.*)")))
-- prints: child does not belong to this

local item = cc.MenuItemImage:create()
print(menu:addChild(item):removeChild(item):getChildrenCount()) -- prints: 0
sprite:addChild(stranger):reorderChild(stranger, 4)
print(stranger:getLocalZOrder()) -- prints: 4
