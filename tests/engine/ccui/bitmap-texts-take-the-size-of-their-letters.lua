-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
-- with: tests/fixtures/art
local show = require("tools").show

local text = ccui.TextBMFont:create("AB", "letters.fnt")
-- prints: 20 2 cc.Label
print(show(text:getContentSize().height, text:getStringLength(), text:getVirtualRenderer()))
print(show(text:resetRender():getVirtualRendererSize())) -- prints: (0,0)
-- prints: 20
print(ccui.TextBMFont:create():setFntFile("letters.fnt"):setString("A"):getContentSize().height)

local digits = ccui.TextAtlas:create("012", "panel.png", 12, 16, "0")
-- prints: (36,16) (48,32)
print(
    show(
        digits:getContentSize(),
        digits:setProperty("01", "panel.png", 24, 32, "0"):getContentSize()
    )
)
digits:ignoreContentAdaptWithSize(false):setContentSize(96, 32):adaptRenderers()
print(digits:getVirtualRenderer():getScaleX()) -- prints: 2
