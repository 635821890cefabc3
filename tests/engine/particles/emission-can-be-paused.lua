-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local fire = cc.ParticleFire:create()
print(fire:isPaused(), fire:addParticles(3):getParticleCount()) -- prints: false 3
print(fire:pauseEmissions():isPaused(), fire:addParticles(3):getParticleCount(), fire:isActive()) -- prints: true 3 true
print(fire:resumeEmissions():isPaused(), fire:addParticles(3):getParticleCount()) -- prints: false 6
