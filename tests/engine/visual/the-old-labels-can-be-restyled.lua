-- run: --dialect quick3
-- with: tests/fixtures/art
local text = cc.LabelTTF:create()
assert(text:initWithString("abc", "Arial", 20) and text:getFontSize() == 20)
text:setFontName("Courier"):setDimensions(cc.size(100, 50)):setFlippedX(true):setFlippedY(true)
text:setHorizontalAlignment(2):setVerticalAlignment(1):setFontFillColor(cc.c3b(1, 2, 3))
text:enableStroke(cc.c3b(0, 0, 0), 2):disableStroke():disableShadow()
assert(text:getFontName() == "Courier" and text:getContentSize().height == 50)
assert(text:getHorizontalAlignment() == 2 and text:getVerticalAlignment() == 1)

local letters = cc.LabelBMFont:create()
assert(letters:initWithString("A", "letters.fnt") and letters:getFntFile() == "letters.fnt")
letters:setFntFile("letters.fnt"):setCString("AA AAA"):setAlignment(1)
assert(letters:setWidth(45):setLineBreakWithoutSpace(true):getContentSize().height == 40)

local digits = cc.LabelAtlas:create()
assert(digits:initWithString("AB", "letters.png", 10, 16, 65))
assert(digits:getContentSize().width == 20 and digits:getTexture():getPixelsHigh() > 0)
