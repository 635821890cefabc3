-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
print(cc.Node:create():setTag(3):getDescription()) -- prints: <Node | Tag = 3
print(cc.Scene:create():getDescription()) -- prints: <Scene | tag = -1>
print(cc.Layer:create():getDescription(), cc.LayerColor:create():getDescription()) -- prints: <Layer | Tag = -1> <LayerColor | Tag = -1>
print(cc.Menu:create():getDescription(), cc.MenuItemFont:create("a"):getDescription()) -- prints: <Menu | Tag = -1> <MenuItem | tag = -1>
print(cc.Label:createWithSystemFont("text", "Arial", 20):getDescription()) -- prints: <Label | Tag = -1, Label = >text

local node, sprite = cc.Node:create(), cc.Sprite:create("hero.png")
print(node:setOpacityModifyRGB(true):isOpacityModifyRGB(), sprite:isOpacityModifyRGB()) -- prints: false true
print(sprite:setOpacityModifyRGB(false):isOpacityModifyRGB()) -- prints: false
