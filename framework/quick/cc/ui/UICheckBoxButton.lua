local UIButton = require("framework.cc.ui.UIButton")
local control = require("framework.cc.ui.control")

---A button that is on or off. Either way it can also be pressed or disabled: six states in all.
---@class UICheckBoxButton : UIButton
local UICheckBoxButton = class("UICheckBoxButton", UIButton)

UICheckBoxButton.OFF = "off"
UICheckBoxButton.OFF_PRESSED = "off_pressed"
UICheckBoxButton.OFF_DISABLED = "off_disabled"
UICheckBoxButton.ON = "on"
UICheckBoxButton.ON_PRESSED = "on_pressed"
UICheckBoxButton.ON_DISABLED = "on_disabled"

local STATES = {}
local RULES = {
    { name = "select", from = "off", to = "on" },
    { name = "unselect", from = "on", to = "off" },
    { name = "select", from = "off_disabled", to = "on_disabled" },
    { name = "unselect", from = "on_disabled", to = "off_disabled" },
}

for _, resting in ipairs({ "off", "on" }) do
    local pressed, disabled = resting .. "_pressed", resting .. "_disabled"
    table.insertto(STATES, { resting, pressed, disabled })
    table.insertto(RULES, {
        { name = "press", from = resting, to = pressed },
        { name = "release", from = pressed, to = resting },
        { name = "disable", from = { resting, pressed }, to = disabled },
        { name = "enable", from = disabled, to = resting },
    })
end

---@param images table<string, ImageSource|ImageSource[]> by state; `off` and `on` are enough
---@param options ButtonOptions?
function UICheckBoxButton:ctor(images, options)
    UICheckBoxButton.super.ctor(self, RULES, UICheckBoxButton.OFF, options)
    for _, state in ipairs(STATES) do
        self:setButtonImage(state, images[state], true)
    end
    self.labelAlign_ = display.LEFT_CENTER
    self.args_ = { images, options }
end

---@param state string
---@param image ImageSource|ImageSource[]|nil
---@param keepIfNil boolean?
---@return self
function UICheckBoxButton:setButtonImage(state, image, keepIfNil)
    assert(
        table.indexof(STATES, state),
        "UICheckBoxButton:setButtonImage() - invalid state " .. tostring(state)
    )
    UICheckBoxButton.super.setButtonImage(self, state, image, keepIfNil)

    if state == UICheckBoxButton.OFF or state == UICheckBoxButton.ON then
        for _, variant in ipairs({ state .. "_pressed", state .. "_disabled" }) do
            self.images_[variant] = self.images_[variant] or image
        end
    end
    return self
end

---False while the button is held down, even if it is on.
---@return boolean
function UICheckBoxButton:isButtonSelected()
    return self.fsm_:canDoEvent("unselect")
end

---@param selected boolean
---@return self
function UICheckBoxButton:setButtonSelected(selected)
    if selected ~= self:isButtonSelected() then
        control.changeState(self, selected and "select" or "unselect")
    end
    return self
end

---@param touch TouchEvent
---@return boolean wanted
function UICheckBoxButton:onTouch_(touch)
    local inside = self:checkTouchInSprite_(touch.x, touch.y)
    if self:followTouch_(touch, inside) then
        self:setButtonSelected(not self:isButtonSelected())
        self:announceClick_(touch)
    end
    return inside
end

---@return string[]
function UICheckBoxButton:getDefaultState_()
    return self.fsm_:getState():find("^on") and { "on", "off" } or { "off", "on" }
end

---@return UICheckBoxButton
function UICheckBoxButton:createCloneInstance_()
    return UICheckBoxButton.new(unpack(self.args_))
end

return UICheckBoxButton
