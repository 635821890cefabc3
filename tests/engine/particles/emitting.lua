-- run: --frames 90
local scene = cc.Scene:create()
local emitter = cc.ParticleSystemQuad:createWithTotalParticles(10)
emitter:setDuration(-1)
emitter:setLife(100)
emitter:setEmissionRate(4)
emitter:update(1.1)
print(emitter:getParticleCount(), emitter:isFull()) -- prints: 4 false
emitter:update(5)
print(emitter:getParticleCount(), emitter:isFull()) -- prints: 10 true
emitter:resetSystem()
emitter:stopSystem()
emitter:updateWithNoTime()
print(emitter:getParticleCount(), emitter:isActive()) -- prints: 0 false

local fire = cc.ParticleFire:create()
print(fire:getTotalParticles(), fire:isBlendAdditive(), fire:getPosition()) -- prints: 250 true 480 60
assert(not pcall(fire.setStartRadius, fire, 5), "the radius belongs to the other mode")

local burst = cc.ParticleExplosion:createWithTotalParticles(20)
burst:setLife(0.5)
burst:setLifeVar(0)
burst:setAutoRemoveOnFinish(true)
local batch = cc.ParticleBatchNode:createWithTexture(burst:getTexture())
batch:addChild(burst)
assert(burst:getBatchNode() == batch and not pcall(batch.addChild, batch, fire))
scene:addChild(batch)
scene:runAction(cc.Sequence:create(
    cc.DelayTime:create(1),
    cc.CallFunc:create(function()
        print(tolua.isnull(burst)) -- prints: true
    end)
))
cc.Director:getInstance():runWithScene(scene)
