-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local box = ccui.EditBox:create(cc.size(200, 60), "panel.png", "button.png", "coin.png")
-- prints: 40 -1 0 4
print(show(box:getFontSize(), box:getMaxLength(), box:getInputMode(), box:getInputFlag()))
box:setFont("Arial", 10):setPlaceholderFont("Courier", 11)
-- prints: Arial Courier 11
print(box:getFontName(), box:getPlaceholderFontName(), box:getPlaceholderFontSize())
box:setFontName("Times"):setFontSize(12):setPlaceholderFontName("Arial"):setPlaceholderFontSize(13)
-- prints: Times 12 Arial 13
print(
    box:getFontName(),
    box:getFontSize(),
    box:getPlaceholderFontName(),
    box:getPlaceholderFontSize()
)
box:setFontColor(cc.c4b(1, 2, 3, 4)):setPlaceholderFontColor(cc.c3b(5, 6, 7))
print(show(box:getFontColor(), box:getPlaceholderFontColor())) -- prints: (1,2,3,4) (5,6,7,255)
box:setInputMode(2)
    :setInputFlag(0)
    :setReturnType(3)
    :setMaxLength(2)
    :setPlaceHolder("pin")
    :setText("1234")
-- prints: 2 0 3 pin 1234
print(
    box:getInputMode(),
    box:getInputFlag(),
    box:getReturnType(),
    box:getPlaceHolder(),
    box:getText()
)

box:loadTextures("coin.png", "coin.png", ""):loadTextureNormal("panel.png")
box:loadTexturePressed("button.png")
    :loadTextureDisabled("coin.png")
    :setCapInsets(cc.rect(5, 5, 70, 70))
-- prints: (5,5,70,70) (5,32,70,1) (200,60)
print(
    show(box:getCapInsetsNormalRenderer(), box:getCapInsetsPressedRenderer(), box:getContentSize())
)
box:setCapInsetsNormalRenderer(cc.rect(1, 1, 1, 1)):setCapInsetsPressedRenderer(cc.rect(2, 2, 2, 2))
-- prints: (3,3,3,3)
print(show(box:setCapInsetsDisabledRenderer(cc.rect(3, 3, 3, 3)):getCapInsetsDisabledRenderer()))
