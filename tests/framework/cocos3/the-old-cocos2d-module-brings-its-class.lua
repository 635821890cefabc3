-- run: --dialect cocos3
-- In 3.2, Cocos2d.lua requires CocoStudio.lua, which requires extern.lua.
require("Cocos2d")

local Settings = class("Settings", "")
assert(Settings.__ctype == 2 and Settings.super == nil and Settings.create == nil)
assert(cc.p(1, 2).y == 2 and require("Cocos2dConstants"))
