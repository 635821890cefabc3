-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local row = ccui.HBox:create(cc.size(400, 200))
local big, small = ccui.ImageView:create("coin.png"):setScale(2), ccui.ImageView:create("coin.png")
row:addChild(big):addChild(small)
small:getLayoutParameter():setGravity(ccui.LinearGravity.bottom)
small:getLayoutParameter():setMargin({ left = 5, top = 6, right = 7, bottom = 8 })
row:forceDoLayout()
print(show(big:getPosition()), show(small:getPosition())) -- prints: 64 136 165 26
