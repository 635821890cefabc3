-- run: --dialect quick2
CCLuaLoadChunksFromZIP("res/framework_precompiled.zip")
CONFIG_SCREEN_WIDTH, CONFIG_SCREEN_HEIGHT = 320, 480
require("framework.init")
require("framework.shortcodes")
require("framework.cc.init")

echoInfo("%d by %d", display.width, toint(display.height)) -- prints: [INFO] 320 by 480
