-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local panel = ccui.Layout:create()
-- prints: 0 (0,-1) false
print(
    show(
        panel:getBackGroundColorType(),
        panel:getBackGroundColorVector(),
        panel:isClippingEnabled()
    )
)
panel:setBackGroundColorType(ccui.LayoutBackGroundColorType.gradient):setBackGroundColorOpacity(9)
panel:setBackGroundColor(cc.c3b(1, 2, 3)):setBackGroundColor(cc.c3b(4, 5, 6), cc.c3b(7, 8, 9))
-- prints: (1,2,3) (4,5,6) (7,8,9)
print(
    show(panel:getBackGroundColor(), panel:getBackGroundStartColor(), panel:getBackGroundEndColor())
)
panel:setBackGroundColorVector(cc.p(1, 0)):setClippingType(1)
-- prints: (1,0) 9 1
print(
    show(
        panel:getBackGroundColorVector(),
        panel:getBackGroundColorOpacity(),
        panel:getClippingType()
    )
)

-- Unlike other widgets, it keeps insets that come before its picture, and colours that outlast it.
panel:setBackGroundImageCapInsets(cc.rect(1, 2, 3, 4)):setBackGroundImageScale9Enabled(true)
panel
    :setBackGroundImage("panel.png")
    :setBackGroundImageColor(cc.c3b(9, 9, 9))
    :setBackGroundImageOpacity(8)
-- prints: (1,2,3,4) (96,96)
print(show(panel:getBackGroundImageCapInsets(), panel:getBackGroundImageTextureSize()))
panel:removeBackGroundImage()
print(show(panel:getBackGroundImageColor(), panel:getBackGroundImageOpacity())) -- prints: (9,9,9) 8
-- prints: (0,0) true
print(show(panel:getBackGroundImageTextureSize(), panel:isBackGroundImageScale9Enabled()))
