-- Places widgets in a row or a column. Those of fixed size get what they have, and the others
-- share what is left by weight.
--
-- quick treats the two directions differently, and layouts made for it depend on that. Left and
-- right margins widen the slot of a fixed widget. Top and bottom margins are added to its layout
-- height instead, which moves its neighbours only when the layout is next applied.

local UILayout = require("framework.cc.ui.UILayout")

---@class UIBoxLayout : UILayout
local UIBoxLayout = class("UIBoxLayout", UILayout)

---@class BoxFlow
---@field along "width"|"height" the side that the slots divide
---@field stepX integer
---@field stepY integer

---@type table<integer, BoxFlow>
local FLOWS = {
    [display.LEFT_TO_RIGHT] = { along = "width", stepX = 1, stepY = 0 },
    [display.RIGHT_TO_LEFT] = { along = "width", stepX = -1, stepY = 0 },
    [display.BOTTOM_TO_TOP] = { along = "height", stepX = 0, stepY = 1 },
    [display.TOP_TO_BOTTOM] = { along = "height", stepX = 0, stepY = -1 },
}

---@param direction integer? `display.LEFT_TO_RIGHT` by default
---@param name string?
function UIBoxLayout:ctor(direction, name)
    UIBoxLayout.super.ctor(self, name)
    self.direction_ = direction or display.LEFT_TO_RIGHT
end

---@return integer
function UIBoxLayout:getDirection()
    return self.direction_
end

---@param direction integer
---@return self
function UIBoxLayout:setDirection(direction)
    self.direction_ = direction
    return self
end

---The room inside a container's padding.
---@param container any
---@return cc.Rect
local function innerArea(container)
    local width, height = container:getLayoutSize()
    local top, right, bottom, left = container:getLayoutPadding()
    local x, y = 0, 0
    -- A nested layout is no parent to its widgets, so its position is added to theirs.
    if iskindof(container, "UILayout") then
        x, y = container:getPosition()
    end
    return {
        x = x + left,
        y = y + bottom,
        width = width - left - right,
        height = height - top - bottom,
    }
end

---@param widget any
---@return { width: number?, height: number? } sides those that are fixed
local function fixedSides(widget)
    local width, height = widget:getLayoutSize()
    local horizontal, vertical = widget:getLayoutSizePolicy()
    local _, right, _, left = widget:getLayoutMargin()
    return {
        width = horizontal == display.FIXED_SIZE and width + left + right or nil,
        height = vertical == display.FIXED_SIZE and height or nil,
    }
end

---@param entries LayoutEntry[]
---@param area cc.Rect
---@param along "width"|"height"
---@return cc.Size[] slots one for each entry
local function divide(entries, area, along)
    local slots, spare, weights = {}, area[along], 0
    for index, entry in ipairs(entries) do
        slots[index] = fixedSides(entry.widget)
        spare = spare - (slots[index][along] or 0)
        weights = weights + (slots[index][along] and 0 or entry.weight)
    end

    for index, slot in ipairs(slots) do
        slot[along] = slot[along] or entries[index].weight / weights * spare
        slot.width, slot.height = slot.width or area.width, slot.height or area.height
    end
    return slots
end

---@param widget any
---@param slot cc.Size
---@param start cc.Point the corner of the slot that the flow reaches first
---@param flow BoxFlow
---@param area cc.Rect
local function place(widget, slot, start, flow, area)
    local top, right, bottom, left = widget:getLayoutMargin()
    local _, vertical = widget:getLayoutSizePolicy()
    local width = slot.width - left - right
    local height = slot.height + (vertical == display.FIXED_SIZE and 1 or -1) * (top + bottom)

    local x = flow.stepX < 0 and start.x - right - width or start.x + left
    local y = flow.stepY < 0 and start.y - top - height or start.y + bottom

    -- Across the flow, a widget's anchor is also its alignment within the whole area.
    local anchor, inRow = widget:getAnchorPoint(), flow.along == "width"
    widget:setPosition(
        x + anchor.x * (inRow and width or area.width),
        y + anchor.y * (inRow and area.height or height)
    )
    widget:setLayoutSize(width, height)

    if iskindof(widget, "UILayout") then
        widget:apply()
    end
end

---@param container any what gives the room; the layout itself by default
function UIBoxLayout:apply(container)
    local flow = FLOWS[self.direction_]
    if not flow then
        printError("UIBoxLayout:apply() - invalid direction %s", tostring(self.direction_))
        return
    end

    local area = innerArea(container or self)
    local x = flow.stepX < 0 and area.x + area.width or area.x
    local y = flow.stepY < 0 and area.y + area.height or area.y
    for index, slot in ipairs(divide(self.widgets_, area, flow.along)) do
        place(self.widgets_[index].widget, slot, { x = x, y = y }, flow, area)
        x, y = x + flow.stepX * slot.width, y + flow.stepY * slot.height
    end
end

return UIBoxLayout
