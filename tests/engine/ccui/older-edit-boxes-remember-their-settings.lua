-- run: --dialect quick2
-- run: --dialect quick3
local EditBox, Scale9Sprite = cc.EditBox or ccui.EditBox, cc.Scale9Sprite or ccui.Scale9Sprite
local box = EditBox:create(cc.size(200, 60), Scale9Sprite:create("panel.png"))

box:setFont("Arial", 10)
box:setFontName("Times")
box:setPlaceholderFont("Arial", 11)
box:setPlaceholderFontName("Courier")
assert(box:getFontSize() == 10 and box:getFontName() == "Times")
assert(box:getPlaceholderFontSize() == 11 and box:getPlaceholderFontName() == "Courier")
box:setFontSize(12)
box:setPlaceholderFontSize(13)
assert(box:getFontSize() == 12 and box:getPlaceholderFontSize() == 13)

box:setFontColor(cc.c3b(1, 2, 3))
box:setPlaceholderFontColor(cc.c3b(4, 5, 6))
box:setTextHorizontalAlignment(1)
assert(box:getFontColor().b == 3 and box:getPlaceholderFontColor().b == 6)
assert(box:getTextHorizontalAlignment() == 1)

box:setInputMode(2)
box:setInputFlag(0)
box:setReturnType(3)
assert(box:getInputMode() == 2 and box:getInputFlag() == 0 and box:getReturnType() == 3)

-- The greatest length binds the user, and not the program.
box:setMaxLength(2)
box:setText("1234")
box:setPlaceHolder("pin")
assert(box:getMaxLength() == 2 and box:getText() == "1234" and box:getPlaceHolder() == "pin")
