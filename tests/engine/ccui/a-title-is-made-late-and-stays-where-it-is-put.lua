-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local button = ccui.Button:create("button.png")
-- prints: nil "" -1
print(show(button:getTitleRenderer(), button:getTitleText(), button:getTitleFontSize()))
button:setTitleText("Go"):setTitleColor(cc.c3b(255, 0, 0)):setTitleAlignment(1, 1)
local title = button:getTitleRenderer()
-- prints: (255,0,0) (255,255,255) Helvetica 90 32
print(
    show(button:getTitleColor(), title:getColor(), button:getTitleFontName(), title:getPosition())
)

title:setPosition(10, 10)
button:setTitleFontName("Arial"):setTitleFontSize(20):setHighlighted(true)
-- prints: Arial 20 10 10
print(show(button:getTitleFontName(), button:getTitleFontSize(), title:getPosition()))
button:setTitleText("Stop")
print(show(title:getPosition())) -- prints: 90 32
-- prints: Own
print(button:setTitleLabel(cc.Label:createWithSystemFont("Own", "Arial", 9)):getTitleText())
