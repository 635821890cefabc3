-- For each of Studio's simple widgets, a function from its options to a node.

local fields = require("framework.cc.uiloader.studio.fields")
local image = require("framework.cc.uiloader.studio.resources").image

---@type table<string, fun(options: table): cc.Node>
local widgets = {}

---`cc.EDITBOX_INPUT_FLAG_PASSWORD`.
local PASSWORD = 0

---@param widget cc.Node
---@param options table
---@return cc.Node widget
local function aligned(widget, options)
    return widget:align(fields.alignment(options), options.x, options.y)
end

---@param node cc.Node
---@param options table
---@return cc.Node node
local function sizedAndPlaced(node, options)
    if not options.ignoreSize then
        node:setContentSize(fields.size(options))
    end
    return fields.place(node, options)
end

---@param button UIButton
---@param options table
---@return cc.Node button
local function finishButton(button, options)
    if not options.ignoreSize then
        button:setButtonSize(options.width, options.height)
    end
    return aligned(button, options)
end

function widgets.Node(options)
    return sizedAndPlaced(display.newNode(), options)
end

function widgets.Sprite(options)
    local name = options.fileName and "#" .. options.fileName or image(options.fileNameData)
    local sprite = display.newSprite(name)
    return sizedAndPlaced(sprite:opacity(options.opacity or 255), options)
end

widgets.Scale9Sprite = widgets.Sprite

function widgets.ProjectNode(options)
    local name = options.fileNameData.path
    local node = require("moonlens.studio.files").within(name, function()
        return require("framework.cc.uiloader.studio.documents").open(name)
    end)
    return (node or display.newNode()):pos(options.x, options.y)
end

function widgets.ImageView(options)
    local slices = options.scale9Enable and { scale9 = true, capInsets = fields.insets(options) }
    local view = cc.ui.UIImage.new(image(options.fileNameData), slices or {})

    if not options.ignoreSize then
        -- As in quick, a size overrules the widget's scale.
        options.scaleX, options.scaleY = 1, 1
    end
    if options.width and options.height and not (options.ignoreSize and slices) then
        view:setLayoutSize(options.width, options.height)
    end
    if options.touchAble then
        view:setTouchEnabled(true)
    end
    return fields.place(view:opacity(options.opacity or 255), options)
end

function widgets.Button(options)
    local button = cc.ui.UIPushButton.new({
        normal = image(options.normalData),
        pressed = image(options.pressedData),
        disabled = image(options.disabledData),
    }, { scale9 = options.scale9Enable, flipX = options.flipX, flipY = options.flipY })

    if options.text then
        button:setButtonLabel(cc.ui.UILabel.new({
            text = options.text,
            font = options.fontName,
            size = options.fontSize,
            color = fields.color(options, "textColor", 0),
        }))
    end
    return finishButton(button:opacity(options.opacity or 255), options)
end

function widgets.CheckBox(options)
    local box, disabledBox =
        image(options.backGroundBoxData), image(options.backGroundBoxDisabledData)
    local checkBox = cc.ui.UICheckBoxButton.new({
        off = box,
        off_pressed = image(options.backGroundBoxSelectedData),
        off_disabled = disabledBox,
        on = { box, image(options.frontCrossData) },
        on_disabled = { disabledBox, image(options.frontCrossDisabledData) },
    }, { scale9 = not options.ignoreSize })
    return finishButton(checkBox, options)
end

function widgets.Slider(options)
    local slider = cc.ui.UISlider.new(display.LEFT_TO_RIGHT, {
        bar = image(options.barFileNameData),
        barfg = image(options.progressBarData),
        button = image(options.ballNormalData),
        button_pressed = image(options.ballPressedData),
        button_disabled = image(options.ballDisabledData),
    }, { scale9 = options.scale9Enable })

    if not options.ignoreSize then
        slider:setSliderSize(options.width, options.height)
    end
    return aligned(slider, options):setSliderValue(options.percent or 0)
end

function widgets.LoadingBar(options)
    local direction = options.direction or cc.ui.UILoadingBar.DIRECTION_LEFT_TO_RIGHT
    local bar = cc.ui.UILoadingBar.new({
        image = image(options.textureData),
        scale9 = options.scale9Enable,
        capInsets = fields.insets(options),
        viewRect = fields.frame(options),
        direction = direction,
        percent = options.percent or 100,
    })
    return fields.place(bar:setDirction(direction):size(fields.size(options)), options)
end

function widgets.Label(options)
    local area = cc.size(options.areaWidth or 0, options.areaHeight or 0)
    local label = cc.ui.UILabel.new({
        text = options.text,
        font = options.fontName,
        size = options.fontSize,
        color = fields.color(options, "color", 255),
        align = options.hAlignment,
        valign = options.vAlignment,
        dimensions = area,
    })
    if not options.ignoreSize then
        label:setLayoutSize(area.width, area.height)
    end
    return aligned(label, options)
end

function widgets.LabelBMFont(options)
    local kind, font = cc.ui.UILabel.LABEL_TYPE_BM, options.fileNameData.path
    return aligned(
        cc.ui.UILabel.new({ UILabelType = kind, text = options.text, font = font }),
        options
    )
end

function widgets.LabelAtlas(options)
    local label = cc.LabelAtlas:_create(
        options.stringValue,
        options.charMapFileData.path,
        options.itemWidth,
        options.itemHeight,
        string.byte(options.startCharMap)
    )
    return sizedAndPlaced(label, options)
end

---2.2's loader makes an edit box.
---@param options table
---@return cc.Node
local function editBox(options)
    local box = cc.ui.UIInput.newEditBox_({ size = fields.size(options) })
    box:setPlaceHolder(options.placeHolder)
    box:setFontName(options.fontName)
    box:setFontSize(options.fontSize or 20)
    box:setText(options.text)
    if options.passwordEnable then
        box:setInputFlag(PASSWORD)
    end
    if options.maxLengthEnable then
        box:setMaxLength(options.maxLength)
    end
    return fields.place(box, options)
end

function widgets.TextField(options)
    if not cc.CSLoader then
        return editBox(options)
    end
    local field = cc.ui.UIInput.new({
        UIInputType = 2,
        size = fields.size(options),
        text = options.text,
        placeHolder = options.placeHolder,
        font = options.fontName,
        fontSize = options.fontSize,
        passwordEnable = options.passwordEnable,
        maxLength = options.maxLengthEnable and options.maxLength or 0,
    })
    return fields.place(field, options)
end

return widgets
