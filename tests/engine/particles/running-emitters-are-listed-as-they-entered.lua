-- run: --dialect cocos3 --frames 3
-- Confirmed on cocos2d-x 3.17.2.
local scene = cc.Scene:create()
local fire, snow, rain =
    cc.ParticleFire:create(), cc.ParticleSnow:create(), cc.ParticleRain:create()
local function list()
    local names = {}
    for index, emitter in ipairs(cc.ParticleSystem:getAllParticleSystems()) do
        names[index] = tolua.type(emitter)
    end
    print(#names, table.concat(names, " "))
end
scene:addChild(rain)
scene:addChild(snow)
scene:addChild(fire)
print(#cc.ParticleSystem:getAllParticleSystems()) -- prints: 0
scene:runAction(cc.CallFunc:create(function()
    list() -- prints: 3 cc.ParticleRain cc.ParticleSnow cc.ParticleFire
    snow:removeFromParent()
    list() -- prints: 2 cc.ParticleRain cc.ParticleFire
end))
return scene
