-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local function figures(system, names)
    return (
        names:gsub("%a+", function(name)
            return ("%.4g"):format(system["get" .. name](system))
        end)
    )
end
local function colors(system, name)
    local base, variance = system["get" .. name](system), system["get" .. name .. "Var"](system)
    return ("rgba"):gsub(".", function(channel)
        return (" %.2f±%.2f"):format(base[channel], variance[channel])
    end)
end

local PRESETS = "Fire Fireworks Sun Galaxy Flower Meteor Spiral Explosion Smoke Snow Rain"
for name in PRESETS:gmatch("%a+") do
    local it = cc["Particle" .. name]:create()
    local gravity, spread = it:getGravity(), it:getPosVar()
    print(name, figures(it, "TotalParticles Duration EmissionRate Life LifeVar Angle AngleVar"))
    print(figures(it, "Speed SpeedVar StartSize StartSizeVar EndSize"))
    print(figures(it, "RadialAccel RadialAccelVar TangentialAccel TangentialAccelVar"))
    print(gravity.x, gravity.y, spread.x, spread.y, it:isBlendAdditive(), it:getPosition())
    print(colors(it, "StartColor"):sub(2) .. colors(it, "EndColor"))
end
-- prints: Fire 250 -1 83.33 3 0.25 90 10
-- prints: 60 20 54 10 -1
-- prints: 0 0 0 0
-- prints: 0 0 40 20 true 480 60
-- prints: 0.76±0.00 0.25±0.00 0.12±0.00 1.00±0.00 0.00±0.00 0.00±0.00 0.00±0.00 1.00±0.00
-- prints: Fireworks 1500 -1 428.6 3.5 1 90 20
-- prints: 180 50 8 2 -1
-- prints: 0 0 0 0
-- prints: 0 -90 0 0 false 480 320
-- prints: 0.50±0.50 0.50±0.50 0.50±0.50 1.00±0.10 0.10±0.10 0.10±0.10 0.10±0.10 0.20±0.20
-- prints: Sun 350 -1 350 1 0.5 90 360
-- prints: 20 5 30 10 -1
-- prints: 0 0 0 0
-- prints: 0 0 0 0 true 480 320
-- prints: 0.76±0.00 0.25±0.00 0.12±0.00 1.00±0.00 0.00±0.00 0.00±0.00 0.00±0.00 1.00±0.00
-- prints: Galaxy 200 -1 50 4 1 90 360
-- prints: 60 10 37 10 -1
-- prints: -80 0 80 0
-- prints: 0 0 0 0 true 480 320
-- prints: 0.12±0.00 0.25±0.00 0.76±0.00 1.00±0.00 0.00±0.00 0.00±0.00 0.00±0.00 1.00±0.00
-- prints: Flower 250 -1 62.5 4 1 90 360
-- prints: 80 10 30 10 -1
-- prints: -60 0 15 0
-- prints: 0 0 0 0 true 480 320
-- prints: 0.50±0.50 0.50±0.50 0.50±0.50 1.00±0.50 0.00±0.00 0.00±0.00 0.00±0.00 1.00±0.00
-- prints: Meteor 150 -1 75 2 1 90 360
-- prints: 15 5 60 10 -1
-- prints: 0 0 0 0
-- prints: -200 200 0 0 true 480 320
-- prints: 0.20±0.00 0.40±0.00 0.70±0.20 1.00±0.10 0.00±0.00 0.00±0.00 0.00±0.00 1.00±0.00
-- prints: Spiral 500 -1 41.67 12 0 90 0
-- prints: 150 0 20 0 -1
-- prints: -380 0 45 0
-- prints: 0 0 0 0 false 480 320
-- prints: 0.50±0.50 0.50±0.50 0.50±0.50 1.00±0.00 0.50±0.50 0.50±0.50 0.50±0.50 1.00±0.00
-- prints: Explosion 700 0.1 7000 5 2 90 360
-- prints: 70 40 15 10 -1
-- prints: 0 0 0 0
-- prints: 0 0 0 0 false 480 320
-- prints: 0.70±0.50 0.10±0.50 0.20±0.50 1.00±0.00 0.50±0.50 0.50±0.50 0.50±0.50 0.00±0.00
-- prints: Smoke 200 -1 50 4 1 90 5
-- prints: 25 10 60 10 -1
-- prints: 0 0 0 0
-- prints: 0 0 20 0 false 480 0
-- prints: 0.80±0.02 0.80±0.02 0.80±0.02 1.00±0.00 0.00±0.00 0.00±0.00 0.00±0.00 1.00±0.00
-- prints: Snow 700 -1 10 45 15 -90 5
-- prints: 5 1 10 5 -1
-- prints: 0 1 0 1
-- prints: 0 -1 480 0 false 480 650
-- prints: 1.00±0.00 1.00±0.00 1.00±0.00 1.00±0.00 1.00±0.00 1.00±0.00 1.00±0.00 0.00±0.00
-- prints: Rain 1000 -1 20 4.5 0 -90 5
-- prints: 130 30 4 2 -1
-- prints: 0 1 0 1
-- prints: 10 -10 480 0 false 480 640
-- prints: 0.70±0.00 0.80±0.00 1.00±0.00 1.00±0.00 0.70±0.00 0.80±0.00 1.00±0.00 0.50±0.00
