local actors = require("actors")

local Tank = class("Tank", actors.ActorComponent)
function Tank:BuildPropertyMap()
    self:AddProperty("Fuel", function()
        return self.fuel
    end, function(litres)
        self.fuel = litres
    end)
end

local Car = class("Car", actors.GameActor)
function Car:ProcessMessage(message)
    print(self:getName(), message.type)
end

local CarProxy = class("CarProxy", actors.GameActorProxy)
function CarProxy:CreateDrawable()
    self:SetDrawable(Car.new())
end

local manager = actors.GameManager.new()
manager:RegisterActorType("Car", CarProxy)
local function addCar(name)
    local proxy = manager:CreateActor("Car")
    proxy:GetDrawable():setName(name)
    manager:AddActor(proxy)
    return proxy
end
local red, blue, deaf = addCar("red"), addCar("blue"), addCar("deaf")

local tank = Tank.new()
deaf:GetDrawable():AddComponent(tank)
deaf:GetProperty("Fuel").set(40)
assert(tank.fuel == 40 and deaf:GetPropertyList()[1].get() == 40)
deaf:GetDrawable():RemoveComponent(tank)
assert(deaf:GetProperty("Fuel") == nil)

red:RegisterForMessages("GO")
blue:RegisterForMessages("GO")
manager:SendMessage({ type = "STOP" })
manager:SendMessage({ type = "GO" })
-- prints: red GO
-- prints: blue GO
red:UnregisterForMessages("GO")
manager:SendMessage({ type = "GO" }) -- prints: blue GO
manager:DeleteActor(blue)
manager:SendMessage({ type = "GO" })

red:RegisterForMessages("GO", "Honk") -- error: CarProxy has no invokable "Honk"
