-- run: --dialect cocos3
-- with: tests/fixtures/art
-- Confirmed on cocos2d-x 3.17.2.
local label = cc.Label:create():setString("AB")
print(label:getLabelType(), label:getBMFontSize(), label:getTTFConfig().fontSize) -- prints: 3 -1 12
print(label:setAdditionalKerning(2):setSystemFontName("Arial"):getSystemFontName()) -- prints: Arial
print(label:setSystemFontSize(30):updateContent():getSystemFontSize()) -- prints: 30
print(label:setTextColor(cc.c4b(1, 2, 3, 4)):getTextColor().a) -- prints: 4

label = cc.Label:create():setString("AB")
print(label:setTTFConfig({ fontFilePath = "block.ttf", fontSize = 20, italics = true })) -- prints: true
print(label:getLabelType(), label:getRotationSkewX(), label:getSystemFontName()) -- prints: 0 0 Helvetica
print(label:setBMFontFilePath("letters.fnt", cc.p(0, 0), 8), label:getBMFontFilePath()) -- prints: true letters.fnt
print(label:getLabelType(), label:getContentSize().height) -- prints: 1 10
print(label:setCharMap("letters.png", 10, 16, 65), label:getLabelType()) -- prints: true 2
print(label:getContentSize().width, label:getRenderingFontSize()) -- prints: 20 16

print(label:setAlignment(1, 2):getTextAlignment(), label:getVerticalAlignment()) -- prints: 1 2
label:setHorizontalAlignment(2):setVerticalAlignment(1)
print(label:getHorizontalAlignment(), label:getVerticalAlignment()) -- prints: 2 1
print(label:setBlendFunc({ src = gl.ONE, dst = gl.ONE }):getBlendFunc().dst) -- prints: 1
