-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local node, layer, scene, sprite = cc.Node:new(), cc.Layer:new(), cc.Scene:new(), cc.Sprite:new()
print(tolua.type(node), node:getReferenceCount(), node:init()) -- prints: cc.Node 1 true
print(layer:getContentSize().width, layer:init(), layer:getContentSize().width) -- prints: 0 true 960
print(scene:getContentSize().width, scene:initWithSize(cc.size(30, 40))) -- prints: 0 true
print(scene:getContentSize().height) -- prints: 40
print(sprite:getAnchorPoint().x, sprite:initWithFile("hero.png"), sprite:getAnchorPoint().x) -- prints: 0 true 0.5

local shade = cc.LayerColor:new()
print(shade:initWithColor(cc.c4b(1, 2, 3, 4), 50, 60), shade:getOpacity()) -- prints: true 4
print(shade:initWithColor(cc.c4b(1, 2, 3, 4)), shade:getContentSize().width) -- prints: true 960
