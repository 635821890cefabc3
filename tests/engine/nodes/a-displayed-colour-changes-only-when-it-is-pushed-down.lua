-- run: --dialect cocos3
-- run: --dialect quick3
-- Confirmed on cocos2d-x 3.17.2.
local parent, child, leaf = cc.Node:create(), cc.Node:create(), cc.Node:create()
print(parent:isCascadeOpacityEnabled(), parent:isCascadeColorEnabled()) -- prints: false false
parent:setCascadeOpacityEnabled(true):setCascadeColorEnabled(true):setOpacity(100)
child:setCascadeOpacityEnabled(true):addChild(leaf)
parent:setColor(cc.c3b(51, 255, 255)):addChild(child)
print(child:getDisplayedOpacity(), leaf:getDisplayedOpacity(), child:getDisplayedColor().r) -- prints: 100 100 51

child:removeFromParent()
cc.Node:create():addChild(child)
print(child:getDisplayedOpacity(), leaf:getDisplayedOpacity(), child:getDisplayedColor().r) -- prints: 100 100 51
child:setOpacity(200)
print(child:getDisplayedOpacity(), leaf:getDisplayedOpacity(), child:getDisplayedColor().r) -- prints: 200 200 51

child:updateDisplayedOpacity(51):updateDisplayedColor(cc.c3b(9, 9, 9))
print(child:getDisplayedOpacity(), leaf:getDisplayedOpacity(), child:getDisplayedColor().r) -- prints: 40 40 9
child:setCascadeOpacityEnabled(false)
print(child:getDisplayedOpacity(), leaf:getDisplayedOpacity()) -- prints: 200 255

-- A progress timer has no colour of its own.
local sprite = cc.Sprite:create("coin.png")
local timer = cc.ProgressTimer:create(sprite):setOpacity(100):setColor(cc.c3b(1, 2, 3))
print(sprite:getOpacity(), sprite:getColor().b, timer:getOpacity(), timer:getDisplayedOpacity()) -- prints: 100 3 100 255
