-- Studio spreads each point, rectangle and colour over several fields of a widget's options.

local fields = {}

---@param options table
---@return cc.Point
function fields.anchor(options)
    return { x = options.anchorPointX or 0.5, y = options.anchorPointY or 0.5 }
end

---@param fraction number
---@return number
local function snap(fraction)
    return (fraction == 1 or fraction == 0.5) and fraction or 0
end

---The anchor as one of the nine that `align` takes. Any other fraction counts as 0.
---@param options table
---@return integer
function fields.alignment(options)
    local anchor = fields.anchor(options)
    for alignment, point in ipairs(display.ANCHOR_POINTS) do
        if point.x == snap(anchor.x) and point.y == snap(anchor.y) then
            return alignment
        end
    end
    return display.CENTER
end

---@param options table
---@return cc.Size
function fields.size(options)
    return cc.size(options.width or 0, options.height or 0)
end

---@param options table
---@return cc.Rect
function fields.frame(options)
    return cc.rect(options.x, options.y, options.width or 0, options.height or 0)
end

---The middle of a nine-slice image.
---@param options table
---@return cc.Rect
function fields.insets(options)
    return cc.rect(
        options.capInsetsX or 0,
        options.capInsetsY or 0,
        options.capInsetsWidth or 0,
        options.capInsetsHeight or 0
    )
end

---@param options table
---@param prefix string such as "bgColor", for the fields bgColorR, bgColorG and bgColorB
---@param default integer for a channel that is left out
---@param opacity integer?
---@return cc.Color
function fields.color(options, prefix, default, opacity)
    local red, green, blue = options[prefix .. "R"], options[prefix .. "G"], options[prefix .. "B"]
    return cc.c4b(red or default, green or default, blue or default, opacity or 255)
end

---Gives a node the widget's anchor and position.
---@param node cc.Node
---@param options table
---@return cc.Node node
function fields.place(node, options)
    node:setAnchorPoint(fields.anchor(options))
    node:setPosition(options.x, options.y)
    return node
end

return fields
