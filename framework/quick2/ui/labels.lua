---@class TextOptions
---@field text any passed through `tostring`, so a missing text shows as "nil"
---@field font string? a system font's name, or a font file
---@field size number?
---@field color cc.Color?
---@field align integer? such as `ui.TEXT_ALIGN_CENTER`
---@field valign integer?
---@field dimensions cc.Size? the box; a width makes the text wrap
---@field x number? used only together with `y`
---@field y number?
---@field outlineWidth number?
---@field outlineColor cc.Color?
---@field shadowColor cc.Color?

local labels = {}

local OUTLINE_BROWN = ccc3(46, 28, 18)

---A label in a system font or a TTF file. Its anchor is always its centre: to put a left-aligned
---label's left edge at `x`, it is moved by half its width. After `setString`, call `realign(x, y)`.
---@param options TextOptions
---@return any label
function labels.newTTFLabel(options)
    assert(type(options) == "table", "[framework.ui] newTTFLabel() invalid params")
    local size = options.size or ui.DEFAULT_TTF_FONT_SIZE
    assert(type(size) == "number", "[framework.ui] newTTFLabel() invalid params.size")

    local align = options.align or ui.TEXT_ALIGN_LEFT
    local label = CCLabelTTF:create(
        tostring(options.text),
        options.font or ui.DEFAULT_TTF_FONT,
        size,
        options.dimensions or CCSize(),
        align,
        options.valign or ui.TEXT_VALIGN_CENTER
    )
    label:setColor(options.color or display.COLOR_WHITE)
    if options.outlineWidth then
        label:enableStroke(options.outlineColor or OUTLINE_BROWN, options.outlineWidth)
    end

    ---@param x number
    ---@param y number
    function label.realign(_, x, y)
        local half = label:getContentSize().width / 2
        if align == ui.TEXT_ALIGN_LEFT then
            x = math.round(x + half)
        elseif align == ui.TEXT_ALIGN_RIGHT then
            x = x - math.round(half)
        end
        label:setPosition(x, y)
    end

    if options.x and options.y then
        label:realign(options.x, options.y)
    end
    return label
end

labels.newTTFLabelWithOutline = labels.newTTFLabel

-- A label with a shadow is a plain node that holds two labels. It gets these methods in its peer,
-- where they hide the node's own from Lua, though not from the engine's actions.
local shadowed = {}

---@param text string
function shadowed:setString(text)
    self.label:setString(text)
    self.shadow1:setString(text)
end

---@param opacity integer
function shadowed:setOpacity(opacity)
    self.label:setOpacity(opacity)
    self.shadow1:setOpacity(opacity)
end

---@param color cc.Color
function shadowed:setColor(color)
    self.label:setColor(color)
end

---@param color cc.Color
function shadowed:setShadowColor(color)
    self.shadow1:setColor(color)
end

---@return cc.Size
function shadowed:getContentSize()
    return self.label:getContentSize()
end

shadowed.realign = cc.Node.setPosition

---A label in front of a copy of itself, which lies one pixel down and to the right.
---@param options TextOptions
---@return any node
function labels.newTTFLabelWithShadow(options)
    assert(type(options) == "table", "[framework.ui] newTTFLabelWithShadow() invalid params")
    local node, pixel = display.newNode(), display.width / display.widthInPixels

    local function addLabel(color, offset)
        local own = setmetatable({ color = color, x = offset, y = -offset }, { __index = options })
        local label = ui.newTTFLabel(own)
        node:addChild(label)
        return label
    end
    node.shadow1 = addLabel(options.shadowColor or display.COLOR_BLACK, pixel)
    node.label = addLabel(options.color, 0)

    for name, method in pairs(shadowed) do
        node[name] = method
    end
    if options.x and options.y then
        node:setPosition(options.x, options.y)
    end
    return node
end

local ANCHOR_FOR_ALIGNMENT = {
    [kCCTextAlignmentLeft] = display.LEFT_CENTER,
    [kCCTextAlignmentRight] = display.RIGHT_CENTER,
}

---A label in a bitmap font. Here `align` does set the anchor, and it defaults to the centre.
---@param options TextOptions `font` names a .fnt file
---@return any label
function labels.newBMFontLabel(options)
    assert(type(options) == "table", "[framework.ui] newBMFontLabel() invalid params")
    assert(options.font ~= nil, "ui.newBMFontLabel() - not set font")

    local text, align = tostring(options.text), options.align or ui.TEXT_ALIGN_CENTER
    local label = CCLabelBMFont:create(text, options.font, kCCLabelAutomaticWidth, align)
    return label
        and label:align(ANCHOR_FOR_ALIGNMENT[align] or display.CENTER, options.x, options.y)
end

return labels
