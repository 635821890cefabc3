-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local view, image = ccui.ScrollView:create(), ccui.ImageView:create("coin.png")
view:addChild(image:setTag(1):setActionTag(6):setPosition(100, 100))
-- prints: true true
print(
    ccui.Helper:seekWidgetByTag(view, 1) == image,
    ccui.Helper:seekActionWidgetByActionTag(view, 6) == image
)
print(ccui.Helper:getSubStringOfUTF8String("月亮船", 1, 5)) -- prints: 亮船
print(show(ccui.Helper:convertBoundingBoxToScreen(image))) -- prints: (68,508,64,64)
