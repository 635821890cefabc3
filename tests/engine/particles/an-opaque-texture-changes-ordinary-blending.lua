-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/art
local flag = cc.Director:getInstance():getTextureCache():addImage("flag.jpg")
local system = cc.ParticleSystemQuad:createWithTotalParticles(5)
system:setTexture(flag)
print(system:getBlendFunc().src, system:getBlendFunc().dst) -- prints: 770 771
system:setBlendAdditive(true)
system:setBlendAdditive(false)
print(system:getBlendFunc().src, system:getBlendFunc().dst) -- prints: 770 771
