-- run: --dialect cocos3
local red = cc.c3b(255, 0, 0)
assert(tolua.type(display.newLayer()) == "cc.Layer")
assert(display.newLayer(red):getOpacity() == 255)
assert(display.newLayer(red, cc.size(30, 20)):getContentSize().height == 20)
assert(tolua.type(display.newLayer(red, display.COLOR_BLUE)) == "cc.LayerGradient")

local panel = display.newSprite("panel.png", { scale9 = true, size = cc.size(200, 50) })
assert(tolua.type(panel) == "ccui.Scale9Sprite" and panel:getContentSize().width == 200)
assert(display.newSprite("hero.png", display.center):getPositionX() == 0)
assert(panel:align(display.RIGHT_TOP, 200, 50):getBoundingBox().x == 0)
assert(require("extern").schedule == schedule)
