-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local cache = cc.Director:getInstance():getTextureCache()
local star, coin = cache:addImage("star.png"), cache:addImage("coin.png")
local system = cc.ParticleSystemQuad:createWithTotalParticles(5)
print(system:getTexture(), system:isBlendAdditive()) -- prints: nil false
system:setTexture(star)
print(system:getTexture() == star, system:getBlendFunc().src, system:getBlendFunc().dst)
-- prints: true 1 771
system:setBlendAdditive(true)
print(system:getBlendFunc().src, system:getBlendFunc().dst) -- prints: 770 1
system:setTextureWithRect(coin, cc.rect(0, 0, 8, 8))
print(system:getTexture() == coin, system:isBlendAdditive()) -- prints: true true
system:setDisplayFrame(cc.SpriteFrame:createWithTexture(star, cc.rect(0, 0, 8, 8)))
print(system:getTexture() == star) -- prints: true
print(cc.ParticleBatchNode:create("coin.png"):getTexture() == coin) -- prints: true
