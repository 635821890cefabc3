-- run: --dialect quick2
CONFIG_SCREEN_WIDTH, CONFIG_SCREEN_HEIGHT = 960, 640
function CONFIG_SCREEN_AUTOSCALE(width, height)
    CONFIG_SCREEN_WIDTH, CONFIG_SCREEN_HEIGHT = width / 2, height / 2
end
require("framework.init")
print(display.width, display.height) -- prints: 480 320
