-- What the original has in C++, and Moonlens in Lua. A game's own framework stands on this too.

require("cocos.cocos2d.OpenglConstants")
require("cocos.cocos2d.openglCalls")
require("cocos.cocos2d.archives")
require("moonlens.studio.init")
require("framework.desktop")
require("moonlens.physics")

PHYSICS_INFINITY = math.huge
LuaObjcBridge = require("moonlens.desktop.LuaObjcBridge")

cc.utils.captureScreen = require("moonlens.captureScreen")
require("moonlens.offline.init")
