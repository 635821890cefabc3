-- A button is an empty node with a state machine. Its children are the current state's image and
-- a label for each state that has one, and they give it its touch area.
--
-- This class shows the states and announces the events. Its subclasses say which states there are,
-- and what counts as a click.

local control = require("framework.cc.ui.control")

---@class ButtonOptions
---@field scale9 boolean? stretch the images as nine-slice sprites
---@field flipX boolean?
---@field flipY boolean?
---@field touchInSprite boolean? only the image takes touches, and not the label

---@class ButtonEvent
---@field name string
---@field target any the button
---@field x number? where the finger is
---@field y number?
---@field touchInTarget boolean?
---@field state string? the new state, in a STATE_CHANGED_EVENT

---@alias ButtonListener fun(event: ButtonEvent)

---@class UIButton : Class, cc.Node
---@field images_ table<string, ImageSource|ImageSource[]> by state
---@field labels_ table<string, cc.Node> by state
---@field sprite_ cc.Sprite[] the current image's layers
local UIButton = class("UIButton", function()
    return display.newNode()
end)

UIButton.PRESSED_EVENT = "PRESSED_EVENT"
UIButton.RELEASE_EVENT = "RELEASE_EVENT"
UIButton.CLICKED_EVENT = "CLICKED_EVENT"
UIButton.STATE_CHANGED_EVENT = "STATE_CHANGED_EVENT"

UIButton.IMAGE_ZORDER = -100
UIButton.LABEL_ZORDER = 0

---@param rules StateRule[] they must include press, release, enable and disable
---@param initialState string
---@param options ButtonOptions?
function UIButton:ctor(rules, initialState, options)
    self.args_ = { rules, initialState, options }
    options = options or {}
    self.scale9_, self.touchInSpriteOnly_ = options.scale9, options.touchInSprite
    self.flipX_, self.flipY_ = options.flipX == true, options.flipY == true

    self.images_, self.sprite_, self.labels_ = {}, {}, {}
    self.labelOffset_, self.labelAlign_ = { 0, 0 }, display.CENTER
    self.initialState_ = initialState

    control.addStates(self, rules, initialState)
    control.adopt(self)
    self:setLayoutSizePolicy(display.FIXED_SIZE, display.FIXED_SIZE)
    display.align(self, display.CENTER)

    self:setButtonEnabled(true)
    self:addNodeEventListener(cc.NODE_TOUCH_EVENT, handler(self, self.onTouch_))
    self:addNodeEventListener(cc.NODE_EVENT, function(event)
        if event.name == "enter" then
            self:updateButtonImage_()
        end
    end)
end

-- Appearance

---Like a node's `align`, but the image and labels move with the anchor.
---@param anchor integer
---@param x number?
---@param y number?
---@return self
function UIButton:align(anchor, x, y)
    display.align(self, anchor, x, y)
    self:updateButtonImage_()
    self:updateButtonLable_()
    return self
end

---@param state string
---@param image ImageSource|ImageSource[]|nil several are drawn one over another
---@param keepIfNil boolean?
---@return self
function UIButton:setButtonImage(state, image, keepIfNil)
    if image ~= nil or not keepIfNil then
        self.images_[state] = image
        if self.fsm_:isState(state) then
            self:updateButtonImage_()
        end
    end
    return self
end

---Without `scale9`, only the image now showing is scaled: the next state's has its natural size.
---@param width number
---@param height number
---@return self
function UIButton:setButtonSize(width, height)
    self.scale9Size_ = { width, height }
    for _, sprite in ipairs(self.sprite_) do
        control.resize(sprite, self.scale9_, width, height)
    end
    return self
end

---Call it as `setButtonLabel(label)` or `setButtonLabel(state, label)`.
---@param state string|cc.Node
---@param label cc.Node?
---@return self
function UIButton:setButtonLabel(state, label)
    if not label then
        state, label = self:getDefaultState_()[1], state --[[@as cc.Node]]
    end
    assert(label ~= nil, "UIButton:setButtonLabel() - invalid label")

    if self.labels_[state] then
        self.labels_[state]:removeSelf()
    end
    self.labels_[state] = label
    self:addChild(label, UIButton.LABEL_ZORDER)
    self:updateButtonLable_()
    return self
end

---@param state string?
---@return cc.Node?
function UIButton:getButtonLabel(state)
    return self.labels_[state or self:getDefaultState_()[1]]
end

---Changes one state's label or, given only a text, all of them. It never creates a label.
---@param state string
---@param text string?
---@return self
function UIButton:setButtonLabelString(state, text)
    for labelState, label in pairs(self.labels_) do
        if text == nil or labelState == state then
            label:setString(text or state)
        end
    end
    return self
end

---@param x number from the image's centre
---@param y number
---@return self
function UIButton:setButtonLabelOffset(x, y)
    self.labelOffset_ = { x, y }
    self:updateButtonLable_()
    return self
end

---@return number x
---@return number y
function UIButton:getButtonLabelOffset()
    return self.labelOffset_[1], self.labelOffset_[2]
end

---@param anchor integer such as `display.LEFT_CENTER`
---@return self
function UIButton:setButtonLabelAlignment(anchor)
    self.labelAlign_ = anchor
    self:updateButtonLable_()
    return self
end

---@return integer
function UIButton:getButtonLabelAlignment()
    return self.labelAlign_
end

-- State and events

---@param enabled boolean
---@return self
function UIButton:setButtonEnabled(enabled)
    control.setEnabled(self, enabled)
    return self
end

---@return boolean
function UIButton:isButtonEnabled()
    return self.fsm_:canDoEvent("disable")
end

---@param listener ButtonListener
---@return string handle
function UIButton:addButtonPressedEventListener(listener)
    return self:addEventListener(UIButton.PRESSED_EVENT, listener)
end

---@param listener ButtonListener
---@return string handle
function UIButton:addButtonReleaseEventListener(listener)
    return self:addEventListener(UIButton.RELEASE_EVENT, listener)
end

---@param listener ButtonListener
---@return string handle
function UIButton:addButtonClickedEventListener(listener)
    return self:addEventListener(UIButton.CLICKED_EVENT, listener)
end

---@param listener ButtonListener
---@return string handle
function UIButton:addButtonStateChangedEventListener(listener)
    return self:addEventListener(UIButton.STATE_CHANGED_EVENT, listener)
end

---The finger has come down on the button, or moved back onto it.
---@param listener ButtonListener
---@return self
function UIButton:onButtonPressed(listener)
    self:addButtonPressedEventListener(listener)
    return self
end

---The finger has lifted, or moved off the button.
---@param listener ButtonListener
---@return self
function UIButton:onButtonRelease(listener)
    self:addButtonReleaseEventListener(listener)
    return self
end

---The finger has lifted on the button. A second listener joins the first, and does not replace it.
---@param listener ButtonListener
---@return self
function UIButton:onButtonClicked(listener)
    self:addButtonClickedEventListener(listener)
    return self
end

---The button has been enabled, disabled, selected or unselected. Pressing does not count.
---@param listener ButtonListener
---@return self
function UIButton:onButtonStateChanged(listener)
    self:addButtonStateChangedEventListener(listener)
    return self
end

-- For subclasses

---@param _ TouchEvent
---@return boolean? wanted
function UIButton:onTouch_(_)
    printError("UIButton:onTouch_() - must override in inherited class")
end

---The states whose image and label stand in for one that has none, best first.
---@return string[]
function UIButton:getDefaultState_()
    return { self.initialState_ }
end

---@param x number
---@param y number
---@return boolean
function UIButton:checkTouchInSprite_(x, y)
    ---@type cc.Node?
    local area = self
    if self.touchInSpriteOnly_ then
        area = self.sprite_[1]
    end
    return area ~= nil and area:getCascadeBoundingBox():containsPoint(cc.p(x, y))
end

---Keeps the button pressed for as long as the finger is down and `inside`.
---@param touch TouchEvent
---@param inside boolean
---@return boolean clicked
function UIButton:followTouch_(touch, inside)
    local held = inside and (touch.name == "began" or touch.name == "moved")
    local change = held and "press" or "release"
    if self.fsm_:canDoEvent(change) then
        self.fsm_:doEvent(change)
        local name = held and UIButton.PRESSED_EVENT or UIButton.RELEASE_EVENT
        self:dispatchEvent({ name = name, x = touch.x, y = touch.y, touchInTarget = inside })
    end
    return inside and touch.name == "ended"
end

---@param touch TouchEvent
function UIButton:announceClick_(touch)
    self:dispatchEvent({
        name = UIButton.CLICKED_EVENT,
        x = touch.x,
        y = touch.y,
        touchInTarget = true,
    })
end

-- Showing the state

function UIButton:onChangeState_()
    if self:isRunning() then
        self:updateButtonImage_()
        self:updateButtonLable_()
    end
end

---@generic T
---@param button UIButton
---@param byState table<string, T>
---@return T?
local function forCurrentState(button, byState)
    local found = byState[button.fsm_:getState()]
    for _, state in ipairs(button:getDefaultState_()) do
        found = found or byState[state]
    end
    return found
end

---@param button UIButton
---@param image ImageSource|ImageSource[]
local function replaceSprites(button, image)
    for _, sprite in ipairs(button.sprite_) do
        sprite:removeSelf()
    end

    button.currentImage_, button.sprite_ = image, {}
    for index, layer in ipairs(type(image) == "table" and image or { image }) do
        local sprite = control.newSprite(button, layer)
        if (button.flipX_ or button.flipY_) and sprite.setFlippedX then
            sprite:setFlippedX(button.flipX_)
            sprite:setFlippedY(button.flipY_)
        end
        button:addChild(sprite, UIButton.IMAGE_ZORDER)
        button.sprite_[index] = sprite
    end
end

function UIButton:updateButtonImage_()
    local image = forCurrentState(self, self.images_)
    if image and image ~= self.currentImage_ then
        replaceSprites(self, image)
    end
    for _, sprite in ipairs(self.sprite_) do
        sprite:setAnchorPoint(self:getAnchorPoint())
        sprite:setPosition(0, 0)
    end
end

---The misspelt name is quick's, and subclasses call it.
function UIButton:updateButtonLable_()
    local x, y = self:getButtonLabelOffset()
    if self.sprite_[1] then
        local size, anchor = self.sprite_[1]:getContentSize(), self:getAnchorPoint()
        x, y = x + (0.5 - anchor.x) * size.width, y + (0.5 - anchor.y) * size.height
    end

    local shown = forCurrentState(self, self.labels_)
    for _, label in pairs(self.labels_) do
        label:align(self.labelAlign_, x, y)
        label:setVisible(label == shown)
    end
end

-- Cloning. Images, labels and size carry over; listeners do not.

---@return UIButton
function UIButton:createCloneInstance_()
    return UIButton.new(unpack(self.args_))
end

---@param original UIButton
function UIButton:copySpecialProperties_(original)
    if original.scale9Size_ then
        self:setButtonSize(unpack(original.scale9Size_))
    end
    self.images_ = clone(original.images_)
    self.labelOffset_, self.labelAlign_ = clone(original.labelOffset_), original.labelAlign_
    self:setButtonEnabled(original:isButtonEnabled())
end

---@param original UIButton
function UIButton:copyClonedWidgetChildren_(original)
    self:updateButtonImage_()
    for state, label in pairs(original.labels_) do
        self:setButtonLabel(state, label:clone())
    end
end

return UIButton
