-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/particles
local files = cc.FileUtils:getInstance()
local ring = cc.ParticleSystemQuad:new()
print(ring:getResourceFile() == "", ring:isSourcePositionCompatible()) -- prints: true true
print(ring:initWithFile("ring.plist"), ring:getTotalParticles(), ring:getPosition()) -- prints: true 50 300 200
print(ring:getResourceFile() == files:fullPathForFilename("ring.plist")) -- prints: true

print(ring:initWithTotalParticles(7), ring:getTotalParticles(), ring:getEmissionRate()) -- prints: true 7 25
print(ring:getEmitterMode(), ring:getLife(), ring:getBlendFunc().src) -- prints: 0 2 1

local list = files:getValueMapFromFile("ring.plist")
list.maxRadius = 40
print(cc.ParticleSystemQuad:create(list):getStartRadius()) -- prints: 40

local still = cc.ParticleSystemQuad:new()
still:setSourcePositionCompatible(false)
print(still:initWithDictionary(list), still:getSourcePosition().x, still:getPosition()) -- prints: true 300 0 0

local fire = cc.ParticleFire:create()
fire:setLife(1)
fire:initWithTotalParticles(30)
print(fire:getLife(), fire:getEmissionRate(), fire:isBlendAdditive()) -- prints: 3 10 true
