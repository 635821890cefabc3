-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
-- warns: cc.exports.stray = value
CC_USE_FRAMEWORK, CC_DISABLE_GLOBAL = true, true
require("cocos.init")

_G.stray = 1
cc.exports.meant = 2
assert(_G.stray == 1 and _G.meant == 2 and cc.exports.stray == 1)
