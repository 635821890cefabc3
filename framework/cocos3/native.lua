-- What the original has in C++, and Moonlens in Lua. A game's own framework stands on this too.

require("cocos.cocos2d.OpenglConstants")
require("cocos.cocos2d.archives")
require("moonlens.physics")

PHYSICS_INFINITY = 3.4028234663852886e38
LuaObjcBridge = require("moonlens.desktop.LuaObjcBridge")

cc.utils.captureScreen = require("moonlens.captureScreen")
cc.Downloader = require("moonlens.offline.Downloader")
require("moonlens.offline.init")
