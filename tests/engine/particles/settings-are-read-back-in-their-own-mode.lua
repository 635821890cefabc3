-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local system = cc.ParticleSystemQuad:create()

-- Each gets a number of its own, so two that shared a field would show.
local function roundTrip(names)
    local values = {}
    for name in names:gmatch("%a+") do
        for _, full in ipairs({ name, name .. "Var" }) do
            values[#values + 1] = full
            system["set" .. full](system, #values)
        end
    end
    for index, full in ipairs(values) do
        values[index] = system["get" .. full](system)
    end
    return table.concat(values, " ")
end

print(roundTrip("Life Angle StartSize EndSize StartSpin EndSpin Speed RadialAccel TangentialAccel"))
-- prints: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18
system:setGravity(cc.p(3, -4))
system:setRotationIsDir(true)
print(system:getGravity().y, system:getRotationIsDir(), (pcall(system.getEndRadius, system)))
-- prints: -4 true false

system:setEmitterMode(cc.PARTICLE_MODE_RADIUS)
print(roundTrip("StartRadius EndRadius RotatePerSecond")) -- prints: 1 2 3 4 5 6
print(system:getEmitterMode(), (pcall(system.getSpeed, system))) -- prints: 1 false

system:setSourcePosition(cc.p(1, 2))
system:setPosVar(cc.p(5, 6))
system:setPositionType(cc.POSITION_TYPE_GROUPED)
print(system:getSourcePosition().y, system:getPosVar().x, system:getPositionType()) -- prints: 2 5 2

system:setStartColor(cc.c4f(1, 0, 0, 1))
system:setStartColorVar(cc.c4f(0.5, 0, 0, 0))
system:setEndColor(cc.c4f(0.25, 0, 0, 1))
system:setEndColorVar(cc.c4f(0.125, 0, 0, 0))
print(system:getStartColor().r, system:getStartColorVar().r) -- prints: 1 0.5
print(system:getEndColor().r, system:getEndColorVar().r, system:isAutoRemoveOnFinish())
-- prints: 0.25 0.125 false
