-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local field = ccui.TextField:create("name", "Arial", 20):setString("secret")
-- prints: false • 0
print(field:isPasswordEnabled(), field:getPasswordStyleText(), field:getMaxLength())
-- prints: # secret
print(
    field:setPasswordEnabled(true):setPasswordStyleText("#"):getPasswordStyleText(),
    field:getString()
)
field:setTextColor(cc.c4b(1, 2, 3, 255)):setPlaceHolderColor(cc.c3b(4, 5, 6))
print(show(field:getTextColor(), field:getPlaceHolderColor())) -- prints: (1,2,3,255) (4,5,6,255)
field:setTextHorizontalAlignment(1):setTextVerticalAlignment(2)
print(field:getTextHorizontalAlignment(), field:getTextVerticalAlignment()) -- prints: 1 2
field:ignoreContentAdaptWithSize(false):setTextAreaSize(cc.size(500, 90))
print(show(field:getContentSize(), field:getAutoRenderSize().width < 500)) -- prints: (500,90) true
-- prints: (30,40)
print(show(field:setTouchAreaEnabled(true):setTouchSize(cc.size(30, 40)):getTouchSize()))
