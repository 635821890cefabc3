local actors = require("actors")

local RANGE = 95

local Radar = class("Radar", actors.ActorComponent)

-- A component's properties join its actor's.
function Radar:BuildPropertyMap()
    self:AddProperty("Range", function()
        return RANGE
    end)
end

function Radar:OnAddedToActor(actor)
    local ring = { borderColor = cc.c4f(0.5, 0.9, 0.6, 1), borderWidth = 1.5, segments = 48 }
    self.dish = display.newCircle(RANGE, ring):addTo(actor)
    display.newSprite("star.png", RANGE, 0):scale(0.5):addTo(self.dish)
end

function Radar:OnEnteredWorld()
    self.dish:runAction(cc.RepeatForever:create(cc.RotateBy:create(2, 360)))
end

return Radar
