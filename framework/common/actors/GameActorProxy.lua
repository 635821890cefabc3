local PropertyContainer = require("moonlens.actors.PropertyContainer")
local hook = require("moonlens.actors.hook")
local host = require("moonlens.host")

---The part of an actor that the GameManager talks to.
---@class GameActorProxy : PropertyContainer
---@field invokables_ table<string, fun(message: ActorMessage)>
local GameActorProxy = class("GameActorProxy", PropertyContainer)

GameActorProxy.PROCESS_MSG_INVOKABLE = "Process Message"

function GameActorProxy:ctor()
    GameActorProxy.super.ctor(self)
    self.invokables_ = {}
end

---Builds the actor, step by step. `GameManager:CreateActor` calls this.
---@param actorType string
function GameActorProxy:Init(actorType)
    self.actorType_ = actorType
    self:CreateDrawable()
    local actor = assert(self.drawable_, self.__cname .. ":CreateDrawable must call SetDrawable")

    hook(actor, self, "BuildPropertyMap")
    hook(actor, self, "BuildInvokables")
    hook(actor, self, "BuildActorComponents")
    hook(actor, actor, "BuildActorComponents")
end

---@return string
function GameActorProxy:GetActorType()
    return self.actorType_
end

---The proxy retains its actor from here until the manager deletes it.
---@param actor GameActor
function GameActorProxy:SetDrawable(actor)
    assert(isset(actor, "actorComponents_"), "SetDrawable needs an instance of GameActor")
    actor:retain()
    actor.proxy_, self.drawable_ = self, actor
    host.mark(actor, self.__cname .. ":CreateDrawable")
end

---@return GameActor
function GameActorProxy:GetDrawable()
    return self.drawable_
end

GameActorProxy.GetGameActor = GameActorProxy.GetDrawable

---@return GameManager
function GameActorProxy:GetGameManager()
    return self.manager_
end

---Whether it has been added to the manager, and not yet deleted.
---@return boolean
function GameActorProxy:IsInGM()
    return self.isInGM_ == true
end

---Where two have a property of one name, the first keeps it.
---@param component ActorComponent
function GameActorProxy:AddActorComponentProperties(component)
    for _, property in ipairs(component:GetPropertyList()) do
        if not self:GetProperty(property.name) then
            self:AddProperty(property.name, property.get, property.set)
        end
    end
end

---@param component ActorComponent
function GameActorProxy:RemoveActorComponentProperties(component)
    for _, property in ipairs(component:GetPropertyList()) do
        local joined = self:GetProperty(property.name)
        if joined and joined.get == property.get then
            self:RemoveProperty(property.name)
        end
    end
end

---Names a function that messages can be sent to. It hears none until it is registered for them.
---@param name string
---@param invokable fun(message: ActorMessage)
function GameActorProxy:AddInvokable(name, invokable)
    self.invokables_[name] = invokable
end

---@param name string
---@return fun(message: ActorMessage)?
function GameActorProxy:GetInvokable(name)
    return self.invokables_[name]
end

---Best called in `OnEnteredWorld`.
---@param messageType string
---@param name string? an invokable; by default, the one that calls the actor's `ProcessMessage`
function GameActorProxy:RegisterForMessages(messageType, name)
    name = name or GameActorProxy.PROCESS_MSG_INVOKABLE
    if not self:GetInvokable(name) then
        local advice = "add it in BuildInvokables, and call the parent's BuildInvokables there too"
        error(string.format('%s has no invokable "%s": %s', self.__cname, name, advice), 2)
    end
    self.manager_:RegisterForMessages(messageType, self, name)
end

---@param messageType string
---@param name string?
function GameActorProxy:UnregisterForMessages(messageType, name)
    self.manager_:UnregisterForMessages(
        messageType,
        self,
        name or GameActorProxy.PROCESS_MSG_INVOKABLE
    )
end

function GameActorProxy:InvokeEnteredWorld()
    local actor = self.drawable_
    -- A component that one of these calls adds is told at once, and must not be told again.
    local components = actor:GetAllComponents()

    hook(actor, actor, "OnEnteredWorld")
    for _, component in ipairs(components) do
        hook(actor, component, "OnEnteredWorld")
    end
    hook(actor, self, "OnEnteredWorld")
end

function GameActorProxy:InvokeRemovedFromWorld()
    local actor = self.drawable_
    hook(actor, self, "OnRemovedFromWorld")

    local components = actor:GetAllComponents()
    for index = #components, 1, -1 do
        hook(actor, components[index], "OnRemovedFromWorld")
    end
    hook(actor, actor, "OnRemovedFromWorld")
end

-- For subclasses

---Must be overridden: make the actor, and pass it to `SetDrawable`.
function GameActorProxy:CreateDrawable() end

---The place to call `AddInvokable`. Call this one too, or `ProcessMessage` is never reached.
function GameActorProxy:BuildInvokables()
    self:AddInvokable(GameActorProxy.PROCESS_MSG_INVOKABLE, function(message)
        self.drawable_:ProcessMessage(message)
    end)
end

function GameActorProxy:BuildActorComponents() end

---The last step of creation, when every property exists.
function GameActorProxy:InitDefaults() end

function GameActorProxy:OnEnteredWorld() end

function GameActorProxy:OnRemovedFromWorld() end

return GameActorProxy
