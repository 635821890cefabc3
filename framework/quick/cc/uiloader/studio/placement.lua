-- A panel whose size depends on the screen cannot use the positions in the file. Its children's
-- layout parameters say which edge of the panel, or of a sibling, each keeps to.

local fields = require("framework.cc.uiloader.studio.fields")

local placement = {}

local LINEAR, RELATIVE = 1, 2

-- On one axis, where a widget lies against a box: inside it at either end, in its middle, or
-- outside it at either end. Left and bottom are low.
local LOW, MIDDLE, HIGH, BELOW, ABOVE = "low", "middle", "high", "below", "above"

---By a linear parameter's `gravity`. The other axis keeps its position.
local GRAVITIES = {
    { x = LOW },
    { y = HIGH },
    { x = HIGH },
    { y = LOW },
    { y = MIDDLE },
    { x = MIDDLE },
}

---By a relative parameter's `align`.
local ALIGNMENTS = {
    -- In the panel, row by row from the top
    { x = LOW, y = HIGH },
    { x = MIDDLE, y = HIGH },
    { x = HIGH, y = HIGH },
    { x = LOW, y = MIDDLE },
    { x = MIDDLE, y = MIDDLE },
    { x = HIGH, y = MIDDLE },
    { x = LOW, y = LOW },
    { x = MIDDLE, y = LOW },
    { x = HIGH, y = LOW },
    -- Over a sibling
    { x = LOW, y = ABOVE },
    { x = MIDDLE, y = ABOVE },
    { x = HIGH, y = ABOVE },
    -- To its left
    { x = BELOW, y = HIGH },
    { x = BELOW, y = MIDDLE },
    { x = BELOW, y = LOW },
    -- To its right
    { x = ABOVE, y = HIGH },
    { x = ABOVE, y = MIDDLE },
    { x = ABOVE, y = LOW },
    -- Under it
    { x = LOW, y = BELOW },
    { x = MIDDLE, y = BELOW },
    { x = HIGH, y = BELOW },
}
local WITHIN_PANEL = 9

local AXES = {
    x = { side = "width", lowMargin = "marginLeft", highMargin = "marginRight" },
    y = { side = "height", lowMargin = "marginDown", highMargin = "marginTop" },
}

---@param options table the widget's, whose position is changed
---@param rule table<"x"|"y", string>
---@param box cc.Rect
---@param margins table
local function follow(options, rule, box, margins)
    for axis, where in pairs(rule) do
        local names = AXES[axis]
        local length, low, high =
            fields.size(options)[names.side], box[axis], box[axis] + box[names.side]
        local before, after = margins[names.lowMargin] or 0, margins[names.highMargin] or 0
        local starts = {
            [LOW] = low + before,
            [MIDDLE] = (low + high - length) / 2,
            [HIGH] = high - after - length,
            [BELOW] = low - after - length,
            [ABOVE] = high + before,
        }
        options[axis] = starts[where] + fields.anchor(options)[axis] * length
    end
end

---@param options table
---@return cc.Rect
local function boxOf(options)
    local size, anchor = fields.size(options), fields.anchor(options)
    local x, y = (options.x or 0) - anchor.x * size.width, (options.y or 0) - anchor.y * size.height
    return cc.rect(x, y, size.width, size.height)
end

---Rewrites the positions of a panel's children.
---@param children { options: table }[]
---@param size cc.Size the panel's
function placement.arrange(children, size)
    local panel, named, placed = cc.rect(0, 0, size.width, size.height), {}, {}
    for _, child in ipairs(children) do
        named[child.options.name or child] = named[child.options.name or child] or child.options
    end

    local function place(options)
        local parameter = not placed[options] and options.layoutParameter or {}
        placed[options] = true

        local alignment, sibling = ALIGNMENTS[parameter.align], named[parameter.relativeToName]
        if parameter.type == LINEAR then
            follow(options, GRAVITIES[parameter.gravity] or {}, panel, {})
        elseif parameter.type == RELATIVE and alignment and parameter.align <= WITHIN_PANEL then
            follow(options, alignment, panel, parameter)
        elseif parameter.type == RELATIVE and alignment and sibling then
            place(sibling)
            follow(options, alignment, boxOf(sibling), parameter)
        end
    end

    for _, child in ipairs(children) do
        place(child.options)
    end
end

return placement
