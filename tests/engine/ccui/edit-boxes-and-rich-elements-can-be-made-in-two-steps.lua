-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local box = ccui.EditBox:new()
print(box:initWithSizeAndBackgroundSprite(cc.size(100, 40), "button.png")) -- prints: true
print(box:getContentSize().width, box:isTouchEnabled()) -- prints: 100 true
box = ccui.EditBox:new()
print(box:initWithSizeAndBackgroundSprite(cc.size(80, 30), ccui.Scale9Sprite:create("panel.png")))
-- prints: true
print(box:getContentSize().height) -- prints: 30

local white, text = cc.c3b(255, 255, 255), ccui.RichText:create()
local words, image = ccui.RichElementText:new(), ccui.RichElementImage:new()
print(words:init(1, white, 255, "Hi", "Arial", 20, 0, "")) -- prints: true
text:pushBackElement(words)
text:formatText()
print(text:getContentSize().height) -- prints: 23

print(image:init(2, white, 255, "coin.png")) -- prints: true
text:pushBackElement(image)
text:formatText()
print(text:getContentSize().height) -- prints: 64

local custom, hero = ccui.RichElementCustomNode:new(), cc.Sprite:create("hero.png")
print(custom:init(3, white, 255, hero)) -- prints: true
text:pushBackElement(custom)
text:formatText()
print(text:getContentSize().height) -- prints: 96
