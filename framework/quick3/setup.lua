-- quick-cocos2d-x 3.3, as a program finds it when it starts. A project's own
-- `require("framework.init")` then has only its configuration left to apply.

require("cocos.init")
require("cocos.cocostudio.CocoStudio")

cc.PACKAGE_NAME = "framework"
cc.FRAMEWORK_NAME = "quick-cocos2d-x"
cc.VERSION = "3.3"
cc.bPlugin_ = true

require("framework.settings").fillIn()
require("framework.debug")
require("framework.functions")
require("framework.cocos2dx")

display = require("framework.display")
transition = require("framework.transition")
audio = require("framework.audio")
device = require("framework.device")
network = require("framework.network")
crypto = require("framework.crypto")
json = require("framework.json")
filter = require("framework.filter")
luaj = require("framework.luaj")
luaoc = require("framework.luaoc")

require("framework.cc.init")
require("framework.shortcodes")
require("moonlens.oldNames")
require("moonlens.ScriptHandlerMgr")
