-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
assert(cc.LayerColor:create(cc.c3b(1, 2, 3)):getOpacity() == 255)
