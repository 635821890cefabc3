cc.ParticleSystemQuad:createWithTotalParticles(400000)
cc.ParticleSnow:create():setTotalParticles(200000) -- error: too many particles in all emitters (the limit is 500000)
