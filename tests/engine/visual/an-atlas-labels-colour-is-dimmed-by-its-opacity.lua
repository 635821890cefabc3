-- run: --dialect cocos3
-- with: tests/fixtures/widgets
-- with: tests/fixtures/art
-- Confirmed on cocos2d-x 3.17.2.
local tools = require("tools")
local show = tools.show

for _, image in ipairs({ "hero.png", "flag.jpg" }) do
    local label = cc.LabelAtlas:_create("01", image, 8, 8, 48)
    label:setColor(cc.c3b(200, 100, 50)):setOpacity(128)
    print(show(label:getDisplayedColor(), label:getColor()))
end

-- prints: (100,50,25) (200,100,50)
-- prints: (200,100,50) (200,100,50)
