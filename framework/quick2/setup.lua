-- quick-cocos2d-x 2.2.6, as a program finds it when it starts. A project's own
-- `require("framework.init")` then has only its configuration left to apply.

-- The modules that 2.x shares with 3.x are written with 3.x's names, so those answer here too.
require("cocos.init")

cc.PACKAGE_NAME = "framework"
cc.FRAMEWORK_NAME = "quick-cocos2d-x"
cc.VERSION = "2.2.5" -- as 2.2.6 itself says

require("framework.debug")
require("framework.early.vintage").keepThrough(require("framework.settings").fillIn)
require("framework.functions")
require("framework.cocos2dx")

display = require("framework.display")
transition = require("framework.transition")
audio = require("framework.audio")
device = require("framework.device")
ui = require("framework.ui")
network = require("framework.network")
crypto = require("framework.crypto")
json = require("framework.json")
filter = require("framework.filter")
luaj = require("framework.luaj")
luaoc = require("framework.luaoc")

require("framework.porting.v3porting")
require("framework.extras")
require("framework.cc.init")
require("framework.cc.differences")
require("framework.shortcodes")

require("framework.deprecated")
require("framework.early.peers")
