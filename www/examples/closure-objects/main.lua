-- No metatable and no self: the state is in locals, and the methods capture them.
local function newLamp(name, oil)
    local lamp = {}

    function lamp.burn()
        if oil == 0 then
            return name .. " is dark"
        end
        oil = oil - 1
        return string.format("%s shines, with %d oil left", name, oil)
    end

    function lamp.refill(amount)
        oil = oil + amount
    end

    return lamp
end

-- To inherit, make the parent, keep the method that you replace, and wrap it.
local function newLighthouse(name, oil)
    local lamp = newLamp(name, oil)
    local burn = lamp.burn

    function lamp.burn()
        lamp.refill(1)
        return burn() .. ", thanks to its keeper"
    end

    return lamp
end

local lantern = newLamp("The lantern", 2)
local beacon = newLighthouse("The beacon", 2)

-- A method knows its object, so it can be passed on just as it is.
for night, burn in ipairs({ lantern.burn, beacon.burn, lantern.burn, lantern.burn }) do
    print(night, burn())
end

print("Can the oil be read from outside?", lantern.oil ~= nil)

-- The price is that each object has its own copy of every method.
print("Do two lamps share a method?", lantern.refill == beacon.refill)
