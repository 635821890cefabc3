-- Makes a widget from its options in Studio 1.6's JSON.

local engine = require("moonlens.studio.engine")
local files = require("moonlens.studio.files")
local settings = require("moonlens.studio.json.settings")
local tree = require("moonlens.studio.tree")

local FILE = 0
local LINEAR, RELATIVE = 1, 2

---Gives a widget a picture, by one of its `load…` methods.
---@param widget ccui.Widget
---@param method string
---@param resource StudioFields
local function load(widget, method, resource)
    local path, source = resource:text("path"), resource:number("resourceType")
    if path ~= "" and source ~= FILE and not files.frame(path) then
        files.warnOfMissing(path)
    elseif path ~= "" then
        engine[method](widget, source == FILE and settings.widgetFolder .. path or path, source)
    end
end

---@param options StudioFields
---@return string font a file beside the export, or else one of the system's
local function font(options)
    local name = options:text("fontName")
    local file = settings.widgetFolder .. name
    return name ~= "" and files.exists(file) and file or name
end

---@param options StudioFields
---@param default number for the width and the height
---@return cc.Rect
local function insets(options, default)
    local origin, size = options:point("capInsets"), options:size("capInsets", default)
    return { x = origin.x, y = origin.y, width = size.width, height = size.height }
end

---@param saved StudioFields
---@return cc.Ref?
local function layoutParameter(saved)
    local parameter
    if saved:number("type") == LINEAR then
        parameter = engine.create(ccui.LinearLayoutParameter)
        engine.setGravity(parameter, saved:number("gravity"))
    elseif saved:number("type") == RELATIVE then
        parameter = engine.create(ccui.RelativeLayoutParameter)
        engine.setRelativeName(parameter, saved:text("relativeName"))
        engine.setRelativeToWidgetName(parameter, saved:text("relativeToName"))
        engine.setAlign(parameter, saved:number("align"))
    else
        return nil
    end
    engine.setMargin(parameter, {
        left = saved:number("marginLeft"),
        top = saved:number("marginTop"),
        right = saved:number("marginRight"),
        bottom = saved:number("marginDown"),
    })
    return parameter
end

---What comes before a widget's own options.
---@param widget ccui.Widget
---@param options StudioFields
local function applyPlace(widget, options)
    if options:has("ignoreSize") then
        engine.ignoreContentAdaptWithSize(widget, options:flag("ignoreSize"))
    end
    engine.setSizeType(widget, options:number("sizeType"))
    engine.setPositionType(widget, options:number("positionType"))
    engine.setSizePercent(widget, options:point("sizePercent"))
    engine.setPositionPercent(widget, options:point("positionPercent"))
    local screen = engine.getWinSize(engine.getInstance(cc.Director))
    engine.setContentSize(widget, options:flag("adaptScreen") and screen or options:size(""))

    engine.setTag(widget, options:number("tag"))
    engine.setActionTag(widget, options:number("actiontag"))
    engine.setTouchEnabled(widget, options:flag("touchAble"))
    engine.setName(widget, options:text("name", "default"))
    engine.setPosition(widget, options:number("x"), options:number("y"))
    engine.setScaleX(widget, options:number("scaleX", 1))
    engine.setScaleY(widget, options:number("scaleY", 1))
    engine.setRotation(widget, options:number("rotation"))
    engine.setVisible(widget, options:flag("visible", true))
    engine.setLocalZOrder(widget, options:number("ZOrder"))

    local parameter = layoutParameter(options:object("layoutParameter"))
    if parameter then
        engine.setLayoutParameter(widget, parameter)
    end
end

---What comes after them.
---@param widget ccui.Widget
---@param options StudioFields
local function applyLook(widget, options)
    local anchor = engine.getAnchorPoint(widget)
    local x, y = options:number("anchorPointX", anchor.x), options:number("anchorPointY", anchor.y)
    engine.setOpacity(widget, options:number("opacity", 255))
    engine.setColor(widget, options:color("color"))
    engine.setAnchorPoint(widget, { x = x, y = y })
    engine.setFlippedX(widget, options:flag("flipX"))
    engine.setFlippedY(widget, options:flag("flipY"))
end

---@type table<string, fun(widget: ccui.Widget, options: StudioFields)>
local SETUPS = { Widget = function() end }

function SETUPS.Button(button, options)
    engine.setScale9Enabled(button, options:flag("scale9Enable"))
    load(button, "loadTextureNormal", options:object("normalData"))
    load(button, "loadTexturePressed", options:object("pressedData"))
    load(button, "loadTextureDisabled", options:object("disabledData"))
    if options:flag("scale9Enable") then
        engine.setCapInsets(button, insets(options, 0))
        if options:has("scale9Width") and options:has("scale9Height") then
            engine.setContentSize(button, options:size("scale9"))
        end
    end
    engine.setTitleText(button, options:text("text"))
    engine.setTitleColor(button, options:color("textColor"))
    engine.setTitleFontSize(button, options:number("fontSize", 14))
    engine.setTitleFontName(button, options:text("fontName"))
end

function SETUPS.CheckBox(box, options)
    load(box, "loadTextureBackGround", options:object("backGroundBoxData"))
    load(box, "loadTextureBackGroundSelected", options:object("backGroundBoxSelectedData"))
    load(box, "loadTextureFrontCross", options:object("frontCrossData"))
    load(box, "loadTextureBackGroundDisabled", options:object("backGroundBoxDisabledData"))
    load(box, "loadTextureFrontCrossDisabled", options:object("frontCrossDisabledData"))
end

function SETUPS.ImageView(view, options)
    load(view, "loadTexture", options:object("fileNameData"))
    engine.setScale9Enabled(view, options:flag("scale9Enable"))
    if options:flag("scale9Enable") then
        engine.setContentSize(view, options:size("scale9", 80))
        engine.setCapInsets(view, insets(options, 1))
    end
end

function SETUPS.Text(text, options)
    engine.setTouchScaleChangeEnabled(text, options:flag("touchScaleEnable"))
    engine.setString(text, options:text("text", "Text Label"))
    engine.setFontSize(text, options:number("fontSize", 20))
    engine.setFontName(text, font(options))
    if options:has("areaWidth") and options:has("areaHeight") then
        engine.setTextAreaSize(text, options:size("area"))
    end
    engine.setTextHorizontalAlignment(text, options:number("hAlignment"))
    engine.setTextVerticalAlignment(text, options:number("vAlignment"))
end

function SETUPS.TextAtlas(text, options)
    local path = options:object("charMapFileData"):text("path")
    if path ~= "" then
        local digits, first = options:text("stringValue", "12345678"), options:text("startCharMap")
        local width, height = options:number("itemWidth", 24), options:number("itemHeight", 32)
        engine.setProperty(text, digits, settings.widgetFolder .. path, width, height, first)
    end
end

function SETUPS.TextBMFont(text, options)
    local path = options:object("fileNameData"):text("path")
    if path ~= "" then
        engine.setFntFile(text, settings.widgetFolder .. path)
    end
    engine.setString(text, options:text("text", "Text Label"))
end

function SETUPS.TextField(field, options)
    engine.setPlaceHolder(field, options:text("placeHolder"))
    -- The misspelling is the original's.
    engine.setString(field, options:text("text", "Text Tield"))
    engine.setFontSize(field, options:number("fontSize", 20))
    engine.setFontName(field, font(options))
    if options:has("touchSizeWidth") and options:has("touchSizeHeight") then
        engine.setTouchSize(field, options:size("touchSize"))
    end
    engine.setMaxLengthEnabled(field, options:flag("maxLengthEnable"))
    if options:flag("maxLengthEnable") then
        engine.setMaxLength(field, options:number("maxLength", 10))
    end
    engine.setPasswordEnabled(field, options:flag("passwordEnable"))
    if options:flag("passwordEnable") then
        engine.setPasswordStyleText(field, options:text("passwordStyleText", "*"))
    end
end

function SETUPS.LoadingBar(bar, options)
    load(bar, "loadTexture", options:object("textureData"))
    engine.setScale9Enabled(bar, options:flag("scale9Enable"))
    if options:flag("scale9Enable") then
        engine.setCapInsets(bar, insets(options, 1))
    end
    engine.setContentSize(bar, options:size(""))
    engine.setDirection(bar, options:number("direction"))
    engine.setPercent(bar, options:number("percent", 100))
end

function SETUPS.Slider(slider, options)
    engine.setScale9Enabled(slider, options:flag("scale9Enable"))
    engine.setPercent(slider, options:number("percent"))
    load(slider, "loadBarTexture", options:object("barFileNameData"))
    if options:flag("scale9Enable") then
        local height = engine.getContentSize(slider).height
        engine.setContentSize(slider, { width = options:number("length", 290), height = height })
    end
    load(slider, "loadSlidBallTextureNormal", options:object("ballNormalData"))
    load(slider, "loadSlidBallTexturePressed", options:object("ballPressedData"))
    load(slider, "loadSlidBallTextureDisabled", options:object("ballDisabledData"))
    load(slider, "loadProgressBarTexture", options:object("progressBarData"))
end

---@param panel ccui.Widget
---@param options StudioFields
---@param color integer[] the editor's colour for this class, which an export leaves out
---@param endColor integer[]? the same for the end of a gradient
local function setUpPanel(panel, options, color, endColor)
    local vector = { x = options:number("vectorX"), y = options:number("vectorY", -0.5) }
    local start, finish =
        options:color("bgStartColor"), options:color("bgEndColor", endColor or color)
    engine.setClippingEnabled(panel, options:flag("clipAble"))
    engine.setBackGroundImageScale9Enabled(panel, options:flag("backGroundScale9Enable"))
    engine.setBackGroundColorVector(panel, vector)
    engine.setBackGroundColorType(panel, options:number("colorType", 1))
    engine.setBackGroundColor(panel, start, finish)
    engine.setBackGroundColor(panel, options:color("bgColor", color))
    engine.setBackGroundColorOpacity(panel, options:number("bgColorOpacity", 100))
    load(panel, "setBackGroundImage", options:object("backGroundImageData"))
    if options:flag("backGroundScale9Enable") then
        engine.setBackGroundImageCapInsets(panel, insets(options, 1))
    end
    if options:has("layoutType") then
        engine.setLayoutType(panel, options:number("layoutType"))
    end
    engine.setBackGroundImageColor(panel, options:color("color"))
    engine.setBackGroundImageOpacity(panel, options:number("opacity", 255))
end

---@param view ccui.Widget
---@param options StudioFields
---@param direction integer
local function setUpScrolling(view, options, direction)
    engine.setInnerContainerSize(view, options:size("inner", 200))
    engine.setDirection(view, options:number("direction", direction))
    engine.setBounceEnabled(view, options:flag("bounceEnable"))
end

function SETUPS.Layout(panel, options)
    setUpPanel(panel, options, { 150, 200, 255 })
end

function SETUPS.PageView(view, options)
    setUpPanel(view, options, { 150, 150, 100 }, { 255, 150, 100 })
end

function SETUPS.ScrollView(view, options)
    setUpPanel(view, options, { 255, 150, 100 })
    setUpScrolling(view, options, 1)
end

function SETUPS.ListView(list, options)
    setUpPanel(list, options, { 150, 150, 255 })
    setUpScrolling(list, options, 2)
    engine.setGravity(list, options:number("gravity", 3))
    engine.setItemsMargin(list, options:number("itemMargin"))
end

local widgets = {}

---@param class string as Studio names it
---@param options StudioFields
---@return ccui.Widget?
function widgets.create(class, options)
    local name = tree.WIDGETS[class]
    if not SETUPS[name] then
        return nil
    end
    local widget = engine.create(ccui[name])
    applyPlace(widget, options)
    SETUPS[name](widget, options)
    applyLook(widget, options)
    return widget
end

---Studio 1.6 places a child from its parent's anchor, and 3.x from the corner of any but a panel.
---@param child cc.Node
---@param parent cc.Node
function widgets.measureFromCorner(child, parent)
    local areWidgets = tolua.iskindof(parent, "ccui.Widget")
        and tolua.iskindof(child, "ccui.Widget")
    if not areWidgets or tolua.iskindof(parent, "ccui.Layout") then
        return
    end
    if engine.getPositionType(child) ~= 0 then
        local share, anchor = engine.getPositionPercent(child), engine.getAnchorPoint(parent)
        engine.setPositionPercent(child, { x = share.x + anchor.x, y = share.y + anchor.y })
    end
    local origin, x, y = engine.getAnchorPointInPoints(parent), engine.getPosition(child)
    engine.setPosition(child, x + origin.x, y + origin.y)
end

return widgets
