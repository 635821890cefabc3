-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
print(cc.ParticleFire:create():setTag(3):getDescription())
-- prints: <ParticleSystemQuad | Tag = 3, Total Particles = 250>
print(cc.LayerMultiplex:create(cc.Layer:create(), cc.Layer:create()):getDescription())
-- prints: <LayerMultiplex | Tag = -1, Layers = 1
