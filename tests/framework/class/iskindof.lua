local Hero = class("Hero", class("Actor"))
assert(iskindof(Hero.new(), "Hero") and iskindof(Hero.new(), "Actor"))
assert(iskindof(Hero.new(), "Enemy") == false and iskindof(3, "Hero") == false)

local button = cc.ui.UIPushButton.new()
assert(iskindof(button, "UIPushButton") and iskindof(button, "UIButton"))
assert(iskindof(button, "cc.Node") == false and iskindof(display.newNode(), "cc.Node") == false)
