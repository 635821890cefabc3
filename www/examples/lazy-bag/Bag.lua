local ICONS = { "coin.png", "star.png", "heart.png", "ball.png" }
local COLUMNS = 8

local Bag = class("Bag", cc.ui.UIScrollView)

function Bag:ctor(view, capacity)
    Bag.super.ctor(self, {
        viewRect = view,
        direction = Bag.DIRECTION_VERTICAL,
        bg = "panel.png",
        bgScale9 = true,
    })
    self.count, self.cell = 0, view.width / COLUMNS
    self.depth = math.ceil(capacity / COLUMNS) * self.cell

    self:addScrollNode(display.newNode():size(view.width, self.depth):pos(view.x, 0))
    self:resetPosition()
end

function Bag:addItem(index)
    local row, column = math.floor((index - 1) / COLUMNS), (index - 1) % COLUMNS
    local x, y = (column + 0.5) * self.cell, self.depth - (row + 0.5) * self.cell
    display.newSprite(ICONS[math.random(#ICONS)], x, y):scale(0.65):addTo(self:getScrollNode())
    self.count = self.count + 1
end

return Bag
