-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
-- with: tests/fixtures/art
local label = cc.Label:create()
print(label:initWithTTF("AA", "block.ttf", 20, cc.size(90, 40), 2)) -- prints: true
print(label:getString(), label:getContentSize().width, label:getTextAlignment()) -- prints: AA 90 0

label = cc.Label:create()
print(label:initWithTTF({ fontFilePath = "block.ttf", fontSize = 30 }, "A", 0, 70)) -- prints: true
print(label:getTTFConfig().fontSize, label:getMaxLineWidth()) -- prints: 30 70
