local panel = ccui.Scale9Sprite:create(cc.rect(10, 20, 30, 40), "panel.png")
assert(panel:getContentSize().width == 96 and panel:getAnchorPoint().y == 0.5)

panel:setPreferredSize(cc.size(300, 200))
panel:setCapInsets(cc.rect(10, 20, 30, 40))
assert(panel:getContentSize().width == 300 and panel:getOriginalSize().width == 96)
assert(panel:getInsetRight() == 56 and panel:getInsetBottom() == 36)
panel:setInsetLeft(5)
assert(panel:getCapInsets().x == 5 and panel:getCapInsets().width == 35)

panel:setSpriteFrame(cc.Sprite:create("button.png"):getSpriteFrame())
assert(panel:getContentSize().width == 180 and panel:getInsetLeft() == 0)
