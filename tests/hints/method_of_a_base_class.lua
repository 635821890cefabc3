-- run: --dialect cocos3
local kite = cc.Sprite:create()
cc.Node.setRotation(kite, 10)
cc.Sprite.setRotation(kite, 20) -- hint: native-parent-call
-- error: attempt to call field 'setRotation'
