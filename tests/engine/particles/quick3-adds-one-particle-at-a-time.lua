-- run: --dialect quick3 --frames 1
local system = cc.ParticleSystemQuad:createWithTotalParticles(2)
system:setLife(1)
print(system:addParticle(), system:addParticle(), system:addParticle()) -- prints: true true false
print(system:getParticleCount()) -- prints: 2
