-- `require("actors")`: the lifecycle of Delta3D's game actors, in Lua.
--
-- A thing in the world is two objects. Its GameActor is what is seen: a node, with components.
-- Its GameActorProxy is what the GameManager talks to: properties, and invokables for messages.
--
--     manager:CreateActor(type)       proxy:CreateDrawable
--                                     proxy:BuildPropertyMap
--                                     proxy:BuildInvokables
--                                     proxy:BuildActorComponents
--                                     actor:BuildActorComponents
--                                     proxy:InitDefaults
--
--     manager:AddActor(proxy)         actor:OnEnteredWorld
--                                     component:OnEnteredWorld, for each
--                                     proxy:OnEnteredWorld
--
--     manager:DeleteActor(proxy)      OnRemovedFromWorld, on the same objects in reverse

return {
    ActorComponent = require("moonlens.actors.ActorComponent"),
    GameActor = require("moonlens.actors.GameActor"),
    GameActorProxy = require("moonlens.actors.GameActorProxy"),
    GameManager = require("moonlens.actors.GameManager"),
}
