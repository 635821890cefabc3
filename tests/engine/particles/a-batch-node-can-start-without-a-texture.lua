-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
print(tolua.type(cc.ParticleBatchNode:createWithTexture(nil, 10)))
-- prints: cc.ParticleBatchNode
