local hook = require("moonlens.actors.hook")
local host = require("moonlens.host")

---@class ActorMessage
---@field type string
---@field [string] any

---@alias Registration { proxy: GameActorProxy, name: string, cancelled: boolean? }

---Creates actors by type, keeps those that are in the world, and carries messages between them.
---@class GameManager : Class
---@field actors_ GameActorProxy[]
---@field registrations_ table<string, Registration[]> by message type
local GameManager = class("GameManager")

---@param world cc.Node? becomes the parent of each actor that is added
function GameManager:ctor(world)
    self.world_ = world
    self.proxyClasses_, self.actors_, self.registrations_ = {}, {}, {}
end

---@param actorType string
---@param Proxy GameActorProxy a subclass
function GameManager:RegisterActorType(actorType, Proxy)
    self.proxyClasses_[actorType] = Proxy
end

---Builds an actor. It is not in the world until `AddActor`.
---@param actorType string
---@return GameActorProxy
function GameManager:CreateActor(actorType)
    local Proxy = self.proxyClasses_[actorType]
    if not Proxy then
        error(string.format('no actor type "%s" is registered', tostring(actorType)), 2)
    end

    local proxy = Proxy.new()
    proxy.manager_ = self
    proxy:Init(actorType)
    hook(proxy:GetDrawable(), proxy, "InitDefaults")
    return proxy
end

---@param proxy GameActorProxy
function GameManager:AddActor(proxy)
    assert(not proxy:IsInGM(), "the actor is already in the world")
    proxy.isInGM_ = true
    table.insert(self.actors_, proxy)
    if self.world_ then
        self.world_:addChild(proxy:GetDrawable())
    end
    proxy:InvokeEnteredWorld()
end

---Takes an actor out of the world for good, and lets its node be freed.
---@param proxy GameActorProxy
function GameManager:DeleteActor(proxy)
    assert(table.removebyvalue(self.actors_, proxy) > 0, "the actor is not in the world")
    proxy:InvokeRemovedFromWorld()
    proxy.isInGM_ = false

    for messageType in pairs(self.registrations_) do
        self:UnregisterForMessages(messageType, proxy)
    end
    proxy:GetDrawable():removeFromParent()
    proxy:GetDrawable():release()
end

---@return GameActorProxy[] proxies in the order in which they were added
function GameManager:GetAllActors()
    return table.values(self.actors_)
end

---@param messageType string
---@param proxy GameActorProxy
---@param name string one of its invokables
function GameManager:RegisterForMessages(messageType, proxy, name)
    self.registrations_[messageType] = self.registrations_[messageType] or {}
    table.insert(self.registrations_[messageType], { proxy = proxy, name = name })
end

---@param messageType string
---@param proxy GameActorProxy
---@param name string? all of its invokables by default
function GameManager:UnregisterForMessages(messageType, proxy, name)
    -- A message may be on its way through the old list, so that one is left whole.
    local kept = {}
    for _, registration in ipairs(self.registrations_[messageType] or {}) do
        if registration.proxy == proxy and (name == nil or registration.name == name) then
            registration.cancelled = true
        else
            kept[#kept + 1] = registration
        end
    end
    self.registrations_[messageType] = kept
end

---Delivers a message, at once, to each invokable that is registered for its type, and to no other.
---@param message ActorMessage
function GameManager:SendMessage(message)
    local registrations = self.registrations_[message.type] or {}
    for index = 1, #registrations do
        local proxy, name = registrations[index].proxy, registrations[index].name
        if not registrations[index].cancelled and proxy:IsInGM() then
            host.mark(proxy:GetDrawable(), message.type .. " > " .. name)
            assert(proxy:GetInvokable(name))(message)
        end
    end
end

return GameManager
