local actors = require("actors")

-- The actor is the part that is seen.
local Monster = class("Monster", actors.GameActor)

function Monster:ctor()
    display.newSprite("enemy.png"):scale(1.3):addTo(self)
    self.caption = display.newTTFLabel({ text = "", size = 26, x = 0, y = -130 }):addTo(self)
end

function Monster:OnEnteredWorld()
    self:scale(0):scaleTo(0.3, 1)
end

function Monster:shoot()
    local shell = display.newSprite("ball.png", 0, 60):scale(0.6):addTo(self)
    transition.moveBy(shell, { y = 320, time = 0.8, onComplete = shell.removeSelf })
end

-- The proxy is the part that the manager talks to.
local MonsterProxy = class("MonsterProxy", actors.GameActorProxy)

function MonsterProxy:CreateDrawable()
    self:SetDrawable(Monster.new())
end

function MonsterProxy:BuildPropertyMap()
    self:AddProperty("Listens", function()
        return self.listens
    end, function(listens)
        self.listens = listens
    end)
end

function MonsterProxy:BuildInvokables()
    MonsterProxy.super.BuildInvokables(self)
    self:AddInvokable("Shoot", function(message)
        print("heard", message.type)
        self:GetDrawable():shoot()
    end)
end

-- Every monster has the invokable. Only one that registers it will hear the message.
function MonsterProxy:OnEnteredWorld()
    if self.listens then
        self:RegisterForMessages("FIRE", "Shoot")
    end
    local caption = self.listens and "registered for FIRE" or "not registered"
    self:GetDrawable().caption:setString(caption)
end

return MonsterProxy
