local actors = require("actors")

local Tank = class("Tank", actors.GameActor)
local TankProxy = class("TankProxy", actors.GameActorProxy)

function TankProxy:CreateDrawable()
    print("drawable")
    self:SetDrawable(Tank.new())
end

function TankProxy:BuildInvokables()
    TankProxy.super.BuildInvokables(self)
    self:AddInvokable("Fire", function()
        print("boom")
    end)
end

function TankProxy:OnEnteredWorld()
    print("entered")
    self:RegisterForMessages("FIRE", "Fire")
end

local manager = actors.GameManager.new()
manager:RegisterActorType("Tank", TankProxy)
manager:AddActor(manager:CreateActor("Tank"))
manager:SendMessage({ type = "FIRE" })
