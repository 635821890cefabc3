-- For each widget class, a function that sets a new widget up from Studio 2's options.

local basics = require("moonlens.studio.csb.basics")
local engine = require("moonlens.studio.engine")
local resources = require("moonlens.studio.csb.resources")

---@type table<string, fun(widget: ccui.Widget, options: table, loading: StudioLoading)>
local widgets = {}

local load = resources.load

---@param widget ccui.Widget
---@param options table
local function applyState(widget, options)
    engine.setBright(widget, options.enabled)
    engine.setEnabled(widget, options.enabled)
end

---@param options table
---@return string
local function font(options)
    return resources.file(options.fontFile) or options.fontName
end

---@param label cc.Node a label, or a widget that passes these on to one
---@param options table
local function applyEffects(label, options)
    if options.outlined and options.outlineColor then
        engine.enableOutline(label, options.outlineColor, options.outlineSize)
    end
    if options.shadowed and options.shadowColor then
        local offset = { width = options.shadowX, height = options.shadowY }
        engine.enableShadow(label, options.shadowColor, offset, options.shadowBlur)
    end
end

---Sets what every widget has, and then the size of a nine-slice picture.
---@param widget ccui.Widget
---@param options table
---@param setInsets string
local function applySliced(widget, options, setInsets)
    basics.applyToWidget(widget, options.node)
    if options.sliced then
        engine[setInsets](widget, options.insets)
        engine.setContentSize(widget, options.slicedSize)
    end
end

---@param box ccui.Widget a check box, or the header of a tab
---@param options table
local function loadBoxPictures(box, options)
    load(box, "loadTextureBackGround", options.normal)
    load(box, "loadTextureBackGroundSelected", options.pressed)
    load(box, "loadTextureFrontCross", options.mark)
    load(box, "loadTextureBackGroundDisabled", options.disabled)
    load(box, "loadTextureFrontCrossDisabled", options.disabledMark)
end

function widgets.Button(button, options)
    engine.setScale9Enabled(button, options.sliced)
    load(button, "loadTextureNormal", options.normal)
    load(button, "loadTexturePressed", options.pressed)
    load(button, "loadTextureDisabled", options.disabled)
    engine.setTitleText(button, options.text)
    engine.setTitleColor(button, options.textColor)
    engine.setTitleFontName(button, font(options))
    engine.setTitleFontSize(button, options.fontSize)
    applyState(button, options)
    if options.outlined or options.shadowed then
        applyEffects(engine.getTitleRenderer(button), options)
    end
    applySliced(button, options, "setCapInsets")
end

function widgets.CheckBox(box, options)
    loadBoxPictures(box, options)
    engine.setSelected(box, options.selected)
    applyState(box, options)
    basics.applyToWidget(box, options.node)
end

function widgets.ImageView(view, options)
    load(view, "loadTexture", options.file)
    engine.setScale9Enabled(view, options.sliced)
    applySliced(view, options, "setCapInsets")
end

function widgets.Text(text, options, loading)
    engine.setTouchScaleChangeEnabled(text, options.zoomsOnTouch)
    engine.setFontSize(text, options.fontSize)
    if options.areaWidth ~= 0 or options.areaHeight ~= 0 then
        engine.setTextAreaSize(text, { width = options.areaWidth, height = options.areaHeight })
    end
    engine.setFontName(text, font(options))
    engine.setTextHorizontalAlignment(text, options.alignX)
    engine.setTextVerticalAlignment(text, options.alignY)
    applyEffects(text, options)
    engine.setString(text, options.text)

    -- The colour is the letters' own, so that it does not tint their outline.
    if not loading.isFirstFormat then
        engine.setTextColor(text, options.node.color)
        options.node.color = engine.getColor(text)
    end
    basics.applyToWidget(text, options.node)
    engine.ignoreContentAdaptWithSize(text, not options.hasOwnSize)
end

function widgets.TextAtlas(text, options)
    local file, width, height = resources.file(options.file), options.itemWidth, options.itemHeight
    if file then
        engine.setProperty(text, options.text, file, width, height, options.firstCharacter)
    end
    basics.applyToWidget(text, options.node)
    engine.ignoreContentAdaptWithSize(text, true)
end

function widgets.TextBMFont(text, options)
    local file = resources.file(options.file)
    if file then
        engine.setFntFile(text, file)
    end
    engine.setString(text, options.text)
    basics.applyToWidget(text, options.node)
    engine.ignoreContentAdaptWithSize(text, true)
end

function widgets.TextField(field, options)
    engine.setPlaceHolder(field, options.placeholder)
    engine.setString(field, options.text)
    engine.setFontSize(field, options.fontSize)
    engine.setFontName(field, font(options))
    engine.setMaxLengthEnabled(field, options.limited)
    if options.limited then
        engine.setMaxLength(field, options.maxLength)
    end
    engine.setPasswordEnabled(field, options.masked)
    if options.masked then
        engine.setPasswordStyleText(field, options.mask)
    end
    basics.applyToWidget(field, options.node)
end

function widgets.LoadingBar(bar, options)
    load(bar, "loadTexture", options.file)
    engine.setDirection(bar, options.direction)
    engine.setPercent(bar, options.percent)
    basics.applyToWidget(bar, options.node)
end

function widgets.Slider(slider, options)
    load(slider, "loadBarTexture", options.bar)
    load(slider, "loadSlidBallTextureNormal", options.normal)
    load(slider, "loadSlidBallTexturePressed", options.pressed)
    load(slider, "loadSlidBallTextureDisabled", options.disabled)
    load(slider, "loadProgressBarTexture", options.progress)
    applyState(slider, options)
    basics.applyToWidget(slider, options.node)
    engine.setPercent(slider, options.percent)
end

function widgets.Layout(panel, options)
    engine.setClippingEnabled(panel, options.clips)
    engine.setBackGroundImageScale9Enabled(panel, options.sliced)
    engine.setBackGroundColorVector(panel, options.gradient)
    engine.setBackGroundColorType(panel, options.colorType)
    engine.setBackGroundColor(panel, options.startColor, options.endColor)
    engine.setBackGroundColor(panel, options.color)
    engine.setBackGroundColorOpacity(panel, options.opacity)
    load(panel, "setBackGroundImage", options.file)
    applySliced(panel, options, "setBackGroundImageCapInsets")
end

widgets.PageView = widgets.Layout

function widgets.ScrollView(view, options, loading)
    engine.setInnerContainerSize(view, options.innerSize)
    engine.setDirection(view, options.direction)
    engine.setBounceEnabled(view, options.bounces)
    if engine.has(view, "setScrollBarEnabled") then
        engine.setScrollBarEnabled(view, options.hasBar)
        if options.hasBar then
            engine.setScrollBarAutoHideEnabled(view, options.hidesBar)
            engine.setScrollBarAutoHideTime(view, options.barTime)
        end
    end
    widgets.Layout(view, options, loading)
end

local VERTICAL, HORIZONTAL = 1, 2

---The numbers of `ccui.ListViewGravity`, for each direction of a list.
local GRAVITIES = {
    [VERTICAL] = { [""] = 0, Align_Right = 1, Align_HorizontalCenter = 2 },
    [HORIZONTAL] = { [""] = 3, Align_Bottom = 4, Align_VerticalCenter = 5 },
}

function widgets.ListView(list, options, loading)
    engine.setInnerContainerSize(list, options.innerSize)
    engine.setBounceEnabled(list, options.bounces)
    local direction = options.direction == "" and HORIZONTAL or VERTICAL
    local gravity = GRAVITIES[direction][direction == VERTICAL and options.alignX or options.alignY]
    engine.setDirection(list, direction)
    if gravity then
        engine.setGravity(list, gravity)
    end
    engine.setItemsMargin(list, options.gap)
    widgets.Layout(list, options, loading)
end

---@param options table
---@return ccui.Widget
local function tabHeader(options)
    local header, file = engine.create(ccui.TabHeader), resources.file(options.fontFile)
    engine.setTitleFontSize(header, options.fontSize)
    engine.setTitleText(header, options.text)
    engine.setTitleColor(header, options.textColor)
    if file then
        engine.setTitleFontName(header, file)
    end
    loadBoxPictures(header, options)
    basics.applyToWidget(header, options.node)
    return header
end

function widgets.TabControl(tabs, options, loading)
    engine.ignoreHeadersTextureSize(tabs, options.ignoresPictureSize)
    engine.setHeaderDockPlace(tabs, options.dock)
    engine.setHeaderWidth(tabs, options.headerWidth)
    engine.setHeaderHeight(tabs, options.headerHeight)
    engine.setHeaderSelectedZoom(tabs, options.zoom)
    for index, tab in ipairs(options.tabs) do
        engine.insertTab(tabs, index - 1, tabHeader(tab.header), loading.build(tab.page))
    end
    engine.setSelectTab(tabs, options.selected)
    basics.applyToWidget(tabs, options.node)
end

return widgets
