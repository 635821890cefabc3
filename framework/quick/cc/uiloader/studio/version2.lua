-- Rewrites Studio 2's JSON in the terms of 1.6's, which the rest of the loader knows.
--
-- As in quick, much is lost on the way: a node is always visible, its rotation becomes a skew, and
-- there is no timeline.

---The classes that have another name in 1.6.
local CLASSES = {
    GameLayer = "Node",
    GameNode = "Node",
    Layer = "Node",
    SingleNode = "Node",
    Text = "Label",
    TextBMFont = "LabelBMFont",
}

---Options that are only renamed.
local RENAMED = {
    Name = "name",
    Tag = "tag",
    Alpha = "opacity",
    Rotation = "rotation",
    FlipX = "flipX",
    FlipY = "flipY",
    TouchEnable = "touchAble",
    FontSize = "fontSize",
    ButtonText = "text",
    LabelText = "text",
    PlaceHolderText = "placeHolder",
    PasswordEnable = "passwordEnable",
    MaxLengthEnable = "maxLengthEnable",
    MaxLengthText = "maxLength",
    ProgressInfo = "percent",
    PercentInfo = "percent",
    ClipAble = "clipAble",
    ComboBoxIndex = "colorType",
    IsBounceEnabled = "bounceEnable",
    Scale9OriginX = "capInsetsX",
    Scale9OriginY = "capInsetsY",
    Scale9Width = "capInsetsWidth",
    Scale9Height = "capInsetsHeight",
}

local FILES = {
    FileData = "fileNameData",
    LabelBMFontFile_CNB = "fileNameData",
    NormalFileData = "normalData",
    PressedFileData = "pressedData",
    DisabledFileData = "disabledData",
    ImageFileData = "textureData",
    BackGroundData = "barFileNameData",
    ProgressBarData = "progressBarData",
    BallNormalData = "ballNormalData",
    BallPressedData = "ballPressedData",
    BallDisabledData = "ballDisabledData",
    NormalBackFileData = "backGroundBoxData",
    PressedBackFileData = "backGroundBoxSelectedData",
    DisableBackFileData = "backGroundBoxDisabledData",
    NodeNormalFileData = "frontCrossData",
    NodeDisableFileData = "frontCrossDisabledData",
}

local COLORS = {
    CColor = "color",
    TextColor = "textColor",
    SingleColor = "bgColor",
    FirstColor = "bgStartColor",
    EndColor = "bgEndColor",
}

---The numbers for what Studio 2 says in words.
local NUMBERS = {
    HT_Center = 1,
    HT_Right = 2,
    VT_Center = 1,
    VT_Bottom = 2,
    Right_To_Left = 1,
    Vertical = 1,
    Horizontal = 2,
}

---@param saved table?
---@param x string
---@param y string
---@param default number
---@return number x
---@return number y
local function pair(saved, x, y, default)
    return saved and saved[x] or default, saved and saved[y] or default
end

---@param saved table
---@return table options
local function translate(saved)
    ---@type table<string, any>
    local options = { sizeType = 0, bgColorOpacity = saved.BackColorAlpha or 255 }
    for new, old in pairs(RENAMED) do
        options[old] = saved[new] or options[old]
    end
    for new, old in pairs(FILES) do
        local file = saved[new]
        if file then
            local source = file.Type == "PlistSubImage" and 1 or 0
            options[old] = { path = file.Path, plistFile = file.Plist, resourceType = source }
        end
    end
    for new, old in pairs(COLORS) do
        for channel in ("RGB"):gmatch(".") do
            options[old .. channel] = saved[new] and saved[new][channel] or 255
        end
    end

    options.x, options.y = pair(saved.Position, "X", "Y", 0)
    options.width, options.height = pair(saved.Size, "X", "Y", 0)
    options.anchorPointX, options.anchorPointY = pair(saved.AnchorPoint, "ScaleX", "ScaleY", 0)
    options.scaleX, options.scaleY = pair(saved.Scale, "ScaleX", "ScaleY", 1)
    options.vectorX, options.vectorY = pair(saved.ColorVector, "ScaleX", "ScaleY", 0)
    options.skew = cc.p(pair(saved, "RotationSkewX", "RotationSkewY", 0))
    if saved.IsCustomSize then
        options.areaWidth, options.areaHeight = options.width, options.height
    end

    options.scale9Enable, options.backGroundScale9Enable = saved.Scale9Enable, saved.Scale9Enable
    options.backGroundImageData = options.fileNameData
    options.fontName = saved.FontResource and saved.FontResource.Path
    options.hAlignment = NUMBERS[saved.HorizontalAlignmentType]
    options.vAlignment = NUMBERS[saved.VerticalAlignmentType]
    options.direction =
        NUMBERS[saved.ProgressType or saved.ScrollDirectionType or saved.DirectionType]
    return options
end

---@param saved table
---@return StudioEntry
local function entryOf(saved)
    local class = tostring(saved.ctype):gsub("ObjectData$", "")
    local options, children = translate(saved), {}
    -- These keep their scale, and a text keeps its natural size.
    options.ignoreSize = class == "Text" or (class == "ImageView" and not saved.Scale9Enable)
    for index, child in ipairs(saved.Children or {}) do
        children[index] = entryOf(child)
    end
    return {
        classname = CLASSES[class] or class,
        options = options,
        children = children,
        measuresFromCorner = true,
    }
end

---@param document table
---@return table document
return function(document)
    local content = document.Content and document.Content.Content
    return { widgetTree = content and content.ObjectData and entryOf(content.ObjectData) }
end
