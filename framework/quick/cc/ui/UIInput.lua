---@class InputOptions
---@field UIInputType integer? 1 (the default) for an edit box, 2 for a text field
---@field size cc.Size
---@field x number?
---@field y number?
---@field listener function?
---@field image string|cc.Node|nil an edit box's background
---@field imagePressed string|cc.Node|nil
---@field imageDisabled string|cc.Node|nil
---@field text string? this and the rest are for text fields
---@field placeHolder string?
---@field font string?
---@field fontSize number?
---@field maxLength integer?
---@field passwordEnable boolean?
---@field passwordChar string?

local EDIT_BOX, TEXT_FIELD = 1, 2

---A box to type in: the engine's `ccui.EditBox` or `ccui.TextField`.
---@class UIInput : Class, cc.Node
local UIInput

UIInput = class("UIInput", function(options)
    local create = options.UIInputType == TEXT_FIELD and UIInput.newTextField_
        or UIInput.newEditBox_
    return create(options)
end)

---@param options InputOptions
function UIInput:ctor(options)
    self.args_ = options
    self.UIInputType = options.UIInputType or EDIT_BOX
    if self.UIInputType == TEXT_FIELD then
        self.getText = self.getString
    end
end

---@param input cc.Node
---@param options InputOptions
---@return cc.Node input
local function placed(input, options)
    if options.x and options.y then
        input:setPosition(options.x, options.y)
    end
    return input
end

---@param image string|cc.Node|nil
---@return cc.Node?
local function background(image)
    if type(image) == "string" then
        return display.newScale9Sprite(image)
    end
    return image
end

---@param options InputOptions
---@return cc.Node
function UIInput.newEditBox_(options)
    local box = (cc.EditBox or ccui.EditBox):create(
        options.size,
        background(options.image),
        background(options.imagePressed),
        background(options.imageDisabled)
    )
    if options.listener then
        box:registerScriptEditBoxHandler(options.listener)
    end
    return placed(box, options)
end

---Options that a text field takes through one setter each, in the order in which they are set.
local FIELD_SETTERS = {
    { "placeHolder", "setPlaceHolder" },
    { "listener", "addEventListener" },
    { "size", "setTextAreaSize" },
    { "size", "setTouchSize" },
    { "text", "setString" },
    { "font", "setFontName" },
    { "fontSize", "setFontSize" },
    { "passwordEnable", "setPasswordEnabled" },
    { "passwordChar", "setPasswordStyleText" },
}

---@param options InputOptions
---@return cc.Node
function UIInput.newTextField_(options)
    local field = ccui.TextField:create()
    for _, pair in ipairs(FIELD_SETTERS) do
        local option, setter = pair[1], pair[2]
        if options[option] then
            field[setter](field, options[option])
        end
    end

    field:setTouchAreaEnabled(options.size ~= nil)
    if (options.maxLength or 0) ~= 0 then
        field:setMaxLengthEnabled(true)
        field:setMaxLength(options.maxLength)
    end
    return placed(field, options)
end

return UIInput
