-- with: tests/fixtures/particles
local ring = cc.ParticleSystemQuad:create("ring.plist")
print(ring:getEmitterMode(), ring:getStartRadius(), ring:getEmissionRate(), ring:getPosition()) -- prints: 1 100 25 300 200
-- Its texture is an embedded TIFF.
print(ring:getTexture():getPixelsWide(), ring:getTexture():getPixelsHigh()) -- prints: 2 1

print(cc.ParticleSystemQuad:create("absent.plist"):getTotalParticles()) -- prints: 0
-- warns: cannot load the particle system "absent.plist"
