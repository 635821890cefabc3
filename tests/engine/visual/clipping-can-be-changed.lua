-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local clip, stencil = cc.ClippingNode:create(), cc.Node:create()
print(clip:getStencil(), clip:setStencil(stencil):getStencil() == stencil) -- prints: nil true
print(stencil:getReferenceCount(), clip:hasContent(), clip:addChild(cc.Node:create()):hasContent()) -- prints: 2 false true
print(clip:setInverted(true):isInverted(), clip:setAlphaThreshold(0.5):getAlphaThreshold()) -- prints: true 0.5
print(cc.ClippingRectangleNode:create():setClippingEnabled(false):isClippingEnabled()) -- prints: false
