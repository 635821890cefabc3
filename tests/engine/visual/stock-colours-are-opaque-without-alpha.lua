-- run: --dialect cocos3
assert(cc.LayerColor:create(cc.c3b(1, 2, 3)):getOpacity() == 255)
