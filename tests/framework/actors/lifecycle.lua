local actors = require("actors")

local function noisy(name, parent, methods)
    local Class = class(name, parent)
    for method in methods:gmatch("%a+") do
        Class[method] = function(self, ...)
            print(name .. ":" .. method)
            return parent[method](self, ...)
        end
    end
    return Class
end

local Radar =
    noisy("Radar", actors.ActorComponent, "OnAddedToActor OnEnteredWorld OnRemovedFromWorld")
local Ship = noisy(
    "Ship",
    actors.GameActor,
    "BuildActorComponents OnActorComponentAdded OnEnteredWorld OnRemovedFromWorld"
)
local ShipProxy = noisy(
    "Proxy",
    actors.GameActorProxy,
    [[
    BuildPropertyMap BuildInvokables BuildActorComponents InitDefaults OnEnteredWorld OnRemovedFromWorld
]]
)
function ShipProxy:CreateDrawable()
    self:SetDrawable(Ship.new())
end

local scene = display.newScene()
local manager = actors.GameManager.new(scene)
manager:RegisterActorType("Ship", ShipProxy)

local proxy = manager:CreateActor("Ship")
-- prints: Proxy:BuildPropertyMap
-- prints: Proxy:BuildInvokables
-- prints: Proxy:BuildActorComponents
-- prints: Ship:BuildActorComponents
-- prints: Proxy:InitDefaults

local ship = proxy:GetDrawable()
ship:AddComponent(Radar.new())
-- prints: Radar:OnAddedToActor
-- prints: Ship:OnActorComponentAdded

scene:performWithDelay(function()
    manager:AddActor(proxy)
    -- prints: Ship:OnEnteredWorld
    -- prints: Radar:OnEnteredWorld
    -- prints: Proxy:OnEnteredWorld
    assert(ship:getParent() == scene and ship:GetComponent("Radar"):GetIsInGM())

    manager:DeleteActor(proxy)
    -- prints: Proxy:OnRemovedFromWorld
    -- prints: Radar:OnRemovedFromWorld
    -- prints: Ship:OnRemovedFromWorld
    print(tolua.isnull(ship), #manager:GetAllActors()) -- prints: true 0
end, 0.1)
display.replaceScene(scene)
