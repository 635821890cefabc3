-- The Lua half of the engine itself, beneath any framework: value types and constants.

require("cocos.cocos2d.Cocos2d")
require("cocos.cocos2d.Cocos2dConstants")
require("cocos.cocos2d.OpenglConstants")
require("cocos.cocos2d.extern")
require("cocos.cocos2d.archives")
require("cocos.cocosdenshion.AudioEngine")
require("cocos.extension.ExtensionConstants")
require("cocos.ui.GuiConstants")
