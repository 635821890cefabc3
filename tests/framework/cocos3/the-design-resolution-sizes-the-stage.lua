-- run: --dialect cocos3
CC_USE_FRAMEWORK = true
CC_DESIGN_RESOLUTION = {
    width = 640,
    height = 960,
    autoscale = "fixed_height",
    callback = function(window)
        assert(window.width == 640)
        return { autoscale = "FIXED_WIDTH", width = 320 }
    end,
}
require("cocos.init")

assert(display.width == 320 and display.height == 480)
assert(display.center.x == 160 and display.top_bottom.y == 0)
assert(cc.Director:getInstance():getWinSize().height == 480)
