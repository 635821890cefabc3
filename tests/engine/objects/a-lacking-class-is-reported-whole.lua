-- run: --dialect cocos3
-- This function came after 3.3, and its class before.
assert(not pcall(cc.Sprite3D.isForceDepthWrite)) -- missing: cc.Sprite3D
