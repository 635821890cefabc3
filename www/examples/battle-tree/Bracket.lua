-- Draws the tree with the final in the middle, and one half of it on each side.
local Bracket = class("Bracket", function()
    return display.newNode()
end)

local BOX = cc.size(84, 56)
local LINE = cc.c4f(1, 1, 1, 0.45)
local READY, WAITING = cc.c4b(70, 95, 200, 255), cc.c4b(36, 42, 78, 255)
local WON, LOST = cc.c3b(255, 220, 110), cc.c3b(150, 155, 180)

function Bracket:ctor(final, onTap)
    self.onTap = onTap
    self.step = (display.cx - 56) / final.height
    self.lines = display.newDrawNode():addTo(self)

    local centre = cc.p(display.cx, display.cy)
    self:addBox(final, centre)
    self:addBranch(final.left, centre, -1, display.cy, display.height)
    self:addBranch(final.right, centre, 1, display.cy, display.height)
end

function Bracket:addBranch(match, parent, side, y, room)
    local here = cc.p(parent.x + side * self.step, y)
    local corner = cc.p(parent.x, y)
    self.lines:drawSegment(here, corner, 1, LINE)
    self.lines:drawSegment(corner, parent, 1, LINE)
    self:addBox(match, here)

    if not match:isLeaf() then
        self:addBranch(match.left, here, side, y + room / 4, room / 2)
        self:addBranch(match.right, here, side, y - room / 4, room / 2)
    end
end

function Bracket:addBox(match, position)
    local box = display.newNode():size(BOX):align(display.CENTER, position.x, position.y)
    box:add(cc.LayerColor:create(match:isReady() and READY or WAITING, BOX.width, BOX.height))

    local players = { match:getPlayers() }
    for seat = 1, 2 do
        local player, x, y = players[seat], BOX.width / 2, BOX.height * (1.25 - seat / 2)
        local text = player and player.name or "–"
        local name = display.newTTFLabel({ text = text, size = 20, x = x, y = y })
        if match.winner then
            name:setColor(player == match.winner and WON or LOST)
        end
        box:addChild(name)
    end

    box:addTo(self):setTouchEnabled(match:isReady())
    box:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event)
        if event.name == "ended" then
            self.onTap(match)
        end
        return true
    end)
end

return Bracket
