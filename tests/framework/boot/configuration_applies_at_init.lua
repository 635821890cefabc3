print(display.width, display.height, DEBUG, ui) -- prints: 960 640 0 nil

CONFIG_SCREEN_WIDTH, CONFIG_SCREEN_HEIGHT, CONFIG_SCREEN_AUTOSCALE = 640, 1136, "fixed_width"
LOAD_DEPRECATED_API = true
require("cocos.init")
require("framework.init")

print(display.cx, display.top, display.c_bottom) -- prints: 320 1136 -568
print(cc.Director:getInstance():getWinSize().height, CONFIG_SCREEN_AUTOSCALE) -- prints: 1136 FIXED_WIDTH
ui.newTTFLabel({ text = "old" }) -- prints: [DEPRECATED] ui.newTTFLabel() is deprecated, please use cc.ui.UILabel()

CONFIG_SCREEN_WIDTH = 100
require("framework.init")
print(display.width) -- prints: 640
