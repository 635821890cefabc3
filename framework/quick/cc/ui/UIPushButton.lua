local UIButton = require("framework.cc.ui.UIButton")
local control = require("framework.cc.ui.control")

---An ordinary button.
---@class UIPushButton : UIButton
local UIPushButton = class("UIPushButton", UIButton)

UIPushButton.NORMAL = "normal"
UIPushButton.PRESSED = "pressed"
UIPushButton.DISABLED = "disabled"

local STATES = { UIPushButton.NORMAL, UIPushButton.PRESSED, UIPushButton.DISABLED }

---@param images ImageSource|table<string, ImageSource>|nil one image, or one for each state
---@param options ButtonOptions?
function UIPushButton:ctor(images, options)
    UIPushButton.super.ctor(self, control.PRESSABLE, UIPushButton.NORMAL, options)

    if type(images) ~= "table" then
        images = { normal = images }
    end
    for _, state in ipairs(STATES) do
        self:setButtonImage(state, images[state], true)
    end
    self.args_ = { images, options }
end

---The first normal image also fills the states that have none. They keep it when it is replaced.
---@param state "normal"|"pressed"|"disabled"|string
---@param image ImageSource|ImageSource[]|nil
---@param keepIfNil boolean?
---@return self
function UIPushButton:setButtonImage(state, image, keepIfNil)
    assert(
        table.indexof(STATES, state),
        "UIPushButton:setButtonImage() - invalid state " .. tostring(state)
    )
    UIPushButton.super.setButtonImage(self, state, image, keepIfNil)

    if state == UIPushButton.NORMAL then
        self.images_.pressed = self.images_.pressed or image
        self.images_.disabled = self.images_.disabled or image
    end
    return self
end

---A touch is inside only while the button covers both where it began and where it is now. So a
---button that shrinks when pressed loses the clicks near its edge.
---@param touch TouchEvent
---@return boolean wanted
function UIPushButton:onTouch_(touch)
    if touch.name == "began" then
        self.touchBeganX, self.touchBeganY = touch.x, touch.y
    end
    local inside = self:checkTouchInSprite_(self.touchBeganX, self.touchBeganY)
        and self:checkTouchInSprite_(touch.x, touch.y)

    if self:followTouch_(touch, inside) then
        self:announceClick_(touch)
    end
    return inside
end

---@return UIPushButton
function UIPushButton:createCloneInstance_()
    return UIPushButton.new(unpack(self.args_))
end

return UIPushButton
