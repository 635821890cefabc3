---@class LabelOptions
---@field text any passed through `tostring`, so a missing text shows as "nil"
---@field font string? a system font's name, or a font file
---@field size number?
---@field color cc.Color?
---@field align integer? such as `cc.TEXT_ALIGNMENT_CENTER`; it acts inside the label's box
---@field valign integer?
---@field dimensions cc.Size? the box; a width makes the text wrap
---@field x number? used only together with `y`
---@field y number?
---@field maxLineWidth number? bitmap fonts only
---@field offsetX number? bitmap fonts only
---@field offsetY number? bitmap fonts only
---@field UILabelType integer? UILabel only

---@param label cc.Node?
---@param options LabelOptions
---@return any label
local function placed(label, options)
    if label and options.x and options.y then
        label:setPosition(options.x, options.y)
    end
    return label
end

---A label in a system font or a TTF file, anchored at its centre.
---@param options LabelOptions
---@return cc.Node
function display.newTTFLabel(options)
    assert(type(options) == "table", "[framework.display] newTTFLabel() invalid params")
    local font = options.font or display.DEFAULT_TTF_FONT
    local size = options.size or display.DEFAULT_TTF_FONT_SIZE
    assert(type(size) == "number", "[framework.display] newTTFLabel() invalid params.size")

    local fromFile = cc.FileUtils:getInstance():isFileExist(font)
    local create = fromFile and cc.Label.createWithTTF or cc.Label.createWithSystemFont
    local label = create(
        cc.Label,
        tostring(options.text),
        font,
        size,
        options.dimensions or cc.size(0, 0),
        options.align or cc.TEXT_ALIGNMENT_LEFT,
        options.valign or cc.VERTICAL_TEXT_ALIGNMENT_TOP
    )

    -- A system font is drawn in its colour, so a later `setColor` can only darken it.
    if label and fromFile then
        label:setColor(options.color or display.COLOR_WHITE)
    elseif label then
        label:setTextColor(options.color or display.COLOR_WHITE)
    end
    return placed(label, options)
end

---A label in a bitmap font, anchored at its centre.
---@param options LabelOptions `font` names a .fnt file
---@return cc.Node?
function display.newBMFontLabel(options)
    assert(type(options) == "table", "[framework.display] newBMFontLabel() invalid params")
    assert(options.font ~= nil, "framework.display.newBMFontLabel() - not set font")

    local label = cc.Label:createWithBMFont(
        options.font,
        tostring(options.text),
        options.align or cc.TEXT_ALIGNMENT_LEFT,
        options.maxLineWidth or 0,
        cc.p(options.offsetX or 0, options.offsetY or 0)
    )
    return placed(label, options)
end
