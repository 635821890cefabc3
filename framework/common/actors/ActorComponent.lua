local PropertyContainer = require("moonlens.actors.PropertyContainer")

---A piece of behaviour that can be added to any actor, before or after it enters the world.
---@class ActorComponent : PropertyContainer
local ActorComponent = class("ActorComponent", PropertyContainer)

---@return GameActor? actor nil until it is added to one
function ActorComponent:GetOwner()
    return self.owner_
end

---@return boolean
function ActorComponent:GetIsInGM()
    return self.owner_ ~= nil and self.owner_:GetGameActorProxy():IsInGM()
end

-- For subclasses

---@param _ GameActor
function ActorComponent:OnAddedToActor(_) end

---@param _ GameActor
function ActorComponent:OnRemovedFromActor(_) end

---Called with its actor's, or at once if it is added to an actor that is already in the world.
function ActorComponent:OnEnteredWorld() end

function ActorComponent:OnRemovedFromWorld() end

return ActorComponent
