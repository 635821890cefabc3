-- Stock cocos2d-x 3.5 to 3.17, as a program finds it when it starts. A project's own
-- `require("cocos.init")` then has only its configuration left to apply.

DEBUG = DEBUG or 0

require("cocos.cocos2d.Cocos2d")
require("cocos.cocos2d.Cocos2dConstants")
require("cocos.cocos2d.OpenglConstants")
require("cocos.cocos2d.additions")
require("cocos.cocos2d.colors")
require("cocos.cocos2d.extern")
require("cocos.cocos2d.functions")
require("cocos.cocos2d.json")
require("cocos.cocosdenshion.AudioEngine")
require("cocos.cocostudio.CocoStudio")
require("cocos.extension.ExtensionConstants")
require("cocos.ui.GuiConstants")
require("moonlens.oldNames")
require("moonlens.ScriptHandlerMgr")
require("cocos.cocos2d.deprecated")

---Hears of every error that a callback or the main file's `xpcall` catches. The original also
---prints it here; Moonlens's console has by now shown it, with its traceback.
---@param message any
---@return any
local function traceback(message)
    return debug.traceback(message, 2)
end

__G__TRACKBACK__ = __G__TRACKBACK__ or traceback

device = require("cocos.framework.device")
display = require("cocos.framework.display")
audio = require("cocos.framework.audio")
transition = require("cocos.framework.transition")

require("cocos.framework.extends.NodeEx")
require("cocos.framework.extends.SpriteEx")
require("cocos.framework.extends.LayerEx")
require("cocos.framework.extends.MenuEx")
require("cocos.framework.extends.widgets")

require("cocos.framework.globals")
require("cocos.framework.package_support")
cc.register("event", require("cocos.framework.components.event"))
