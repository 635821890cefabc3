-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local panel, child = ccui.Layout:create(), cc.Node:create()
panel:setCascadeColorEnabled(true):setCascadeOpacityEnabled(true):addChild(child)
panel:setColor(cc.c3b(100, 0, 0)):setOpacity(50)
print(child:getDisplayedColor().r, child:getDisplayedOpacity()) -- prints: 100 50
panel:disableCascadeColor()
print(child:getDisplayedColor().r, child:getDisplayedOpacity()) -- prints: 255 50
panel:disableCascadeOpacity()
print(child:getDisplayedOpacity(), panel:isCascadeOpacityEnabled()) -- prints: 255 true
