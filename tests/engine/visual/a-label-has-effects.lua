-- run: --dialect cocos3
-- with: tests/fixtures/art
-- Confirmed on cocos2d-x 3.17.2.
local label = cc.Label:createWithTTF("AB", "block.ttf", 20)
print(label:getLabelEffectType(), label:getOutlineSize(), label:isShadowEnabled()) -- prints: 0 0 false
label:enableOutline(cc.c4b(255, 0, 0, 255), 2):enableShadow(cc.c4b(0, 0, 255, 255), cc.size(3, -4))
print(label:getLabelEffectType(), label:getOutlineSize(), label:getEffectColor().r) -- prints: 1 2 1
print(label:getShadowColor().b, label:getShadowOffset().height, label:getShadowBlurRadius()) -- prints: 1 -4 0
print(label:disableEffect(cc.LabelEffect.SHADOW):isShadowEnabled(), label:getLabelEffectType()) -- prints: false 1
print(label:enableGlow(cc.c4b(0, 255, 0, 255)):getLabelEffectType(), label:getEffectColor().g) -- prints: 3 1

label:enableItalics():enableBold():enableUnderline():enableStrikethrough()
print(label:getRotationSkewX(), label:getAdditionalKerning(), label:isShadowEnabled()) -- prints: 12 1 true
label:disableEffect()
print(label:getRotationSkewX(), label:getAdditionalKerning(), label:getLabelEffectType()) -- prints: 0 0 0
