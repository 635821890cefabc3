local hook = require("moonlens.actors.hook")

---The part of an actor that is seen. It is a node, and it holds the components.
---@class GameActor : Class, cc.Node
---@field actorComponents_ ActorComponent[]
local GameActor = class("GameActor", function()
    local node = cc.Node:create()
    node.actorComponents_ = {}
    return node
end)

---@return GameActorProxy
function GameActor:GetGameActorProxy()
    return assert(self.proxy_, "the actor has no proxy yet: SetDrawable gives it one")
end

---The component's properties join the actor's, so the proxy answers for them too.
---@param component ActorComponent
function GameActor:AddComponent(component)
    local proxy = self:GetGameActorProxy()
    assert(not component:GetOwner(), "the component already belongs to an actor")
    component.owner_ = self
    table.insert(self.actorComponents_, component)

    if #component:GetPropertyList() == 0 then
        component:BuildPropertyMap()
    end
    proxy:AddActorComponentProperties(component)

    hook(self, component, "OnAddedToActor", self)
    hook(self, self, "OnActorComponentAdded", component)
    if proxy:IsInGM() then
        hook(self, component, "OnEnteredWorld")
    end
end

---@param component ActorComponent
function GameActor:RemoveComponent(component)
    local proxy = self:GetGameActorProxy()
    assert(component:GetOwner() == self, "the component does not belong to this actor")
    if proxy:IsInGM() then
        hook(self, component, "OnRemovedFromWorld")
    end

    proxy:RemoveActorComponentProperties(component)
    table.removebyvalue(self.actorComponents_, component)
    hook(self, component, "OnRemovedFromActor", self)
    hook(self, self, "OnActorComponentRemoved", component)
    component.owner_ = nil
end

---@return ActorComponent[] components in the order in which they were added
function GameActor:GetAllComponents()
    return table.values(self.actorComponents_)
end

---@param className string
---@return ActorComponent? component the first of that class, or of a subclass
function GameActor:GetComponent(className)
    for _, component in ipairs(self.actorComponents_) do
        if iskindof(component, className) then
            return component
        end
    end
    return nil
end

-- For subclasses

---The place to call `AddComponent`.
function GameActor:BuildActorComponents() end

---@param _ ActorComponent
function GameActor:OnActorComponentAdded(_) end

---@param _ ActorComponent
function GameActor:OnActorComponentRemoved(_) end

function GameActor:OnEnteredWorld() end

function GameActor:OnRemovedFromWorld() end

---Gets the messages that the proxy has registered for without naming an invokable.
---@param _ ActorMessage
function GameActor:ProcessMessage(_) end

return GameActor
