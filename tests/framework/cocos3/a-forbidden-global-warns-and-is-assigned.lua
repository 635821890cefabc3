-- run: --dialect cocos3
-- warns: cc.exports.stray = value
CC_USE_FRAMEWORK, CC_DISABLE_GLOBAL = true, true
require("cocos.init")

stray = 1
cc.exports.meant = 2
assert(stray == 1 and meant == 2 and cc.exports.stray == 1)
