-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
-- with: tests/fixtures/art
local show = require("tools").show

local text = ccui.Text:create("AB", "block.ttf", 20):setTextColor(cc.c4b(10, 20, 30, 40))
-- prints: (10,20,30,40) 0 cc.Sprite
print(show(text:getTextColor(), text:getLabelEffectType(), text:getLetter(0)))
text:enableOutline(cc.c4b(255, 0, 0, 255), 2)
-- prints: 1 2 (255,0,0,255)
print(show(text:getLabelEffectType(), text:getOutlineSize(), text:getEffectColor()))
print(text:disableEffect():enableGlow(cc.c4b(0, 255, 0, 255)):getLabelEffectType()) -- prints: 3
text:enableShadow(cc.c4b(0, 0, 255, 255), cc.size(3, -4))
-- prints: true (0,0,255,255) (3,-4) 0
print(
    show(
        text:isShadowEnabled(),
        text:getShadowColor(),
        text:getShadowOffset(),
        text:getShadowBlurRadius()
    )
)

local adding = { src = gl.SRC_ALPHA, dst = gl.ONE }
print(show(text:setBlendFunc(adding):getBlendFunc())) -- prints: (770,1)
-- prints: (770,1)
print(show(ccui.ImageView:create("coin.png"):setBlendFunc(adding):getBlendFunc()))
