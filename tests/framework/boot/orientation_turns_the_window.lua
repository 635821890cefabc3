CONFIG_SCREEN_WIDTH, CONFIG_SCREEN_HEIGHT = 640, 960
CONFIG_SCREEN_ORIENTATION, CONFIG_SCREEN_AUTOSCALE = "landscape", "FIXED_HEIGHT"
require("framework.init")

print(display.widthInPixels, display.heightInPixels) -- prints: 960 640
print(display.width, display.height, CONFIG_SCREEN_WIDTH) -- prints: 1440 960 1440
