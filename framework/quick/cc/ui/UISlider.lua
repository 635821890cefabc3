local control = require("framework.cc.ui.control")

---@class SliderOptions
---@field min number? 0 by default
---@field max number? 100 by default
---@field scale9 boolean?
---@field touchInButton boolean? false lets a drag start anywhere on the bar

---A bar with a thumb, which quick calls its button. The thumb's centre travels along a track that
---is shorter than the bar by the thumb's length.
---@class UISlider : Class, cc.Node
local UISlider = class("UISlider", function()
    return display.newNode()
end)

UISlider.BAR = "bar"
UISlider.BAR_PRESSED = "bar_pressed"
UISlider.BAR_DISABLED = "bar_disabled"
UISlider.BUTTON = "button"
UISlider.BUTTON_PRESSED = "button_pressed"
UISlider.BUTTON_DISABLED = "button_disabled"

UISlider.PRESSED_EVENT = "PRESSED_EVENT"
UISlider.RELEASE_EVENT = "RELEASE_EVENT"
UISlider.STATE_CHANGED_EVENT = "STATE_CHANGED_EVENT"
UISlider.VALUE_CHANGED_EVENT = "VALUE_CHANGED_EVENT"

UISlider.BAR_ZORDER = 0
UISlider.BARFG_ZORDER = 1
UISlider.BUTTON_ZORDER = 2

---@param direction integer in which the value grows, such as `display.LEFT_TO_RIGHT`
---@param images table<string, ImageSource> `bar` and `button`, their variants, and `barfg`
---@param options SliderOptions?
function UISlider:ctor(direction, images, options)
    options = checktable(options)
    self.args_ = { direction, images, options }
    self.direction_, self.images_, self.scale9_ = direction, clone(images), options.scale9
    self.isHorizontal_ = direction == display.LEFT_TO_RIGHT or direction == display.RIGHT_TO_LEFT
    self.min_, self.max_ = checknumber(options.min or 0), checknumber(options.max or 100)
    self.value_, self.buttonRotation_ = self.min_, 0
    self.touchInButtonOnly_ = options.touchInButton ~= false
    self.shownImages_ = {}

    control.addStates(self, control.PRESSABLE, "normal")
    control.adopt(self)
    self:setLayoutSizePolicy(display.FIXED_SIZE, display.FIXED_SIZE)
    self:updateImage_()

    self:setTouchEnabled(true)
    self:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(touch)
        return self:onTouch_(touch.name, touch.x, touch.y)
    end)
end

---@return number
function UISlider:getSliderValue()
    return self.value_
end

---@param value number between the slider's least and greatest
---@return self
function UISlider:setSliderValue(value)
    assert(self.min_ <= value and value <= self.max_, "UISlider:setSliderValue() - invalid value")
    if value ~= self.value_ then
        self.value_ = value
        self:updateButtonPosition_()
        self:dispatchEvent({ name = UISlider.VALUE_CHANGED_EVENT, value = value })
    end
    return self
end

---Resizes the bar. The thumb catches up at the next `align` or change of value.
---@param width number
---@param height number
---@return self
function UISlider:setSliderSize(width, height)
    self.scale9Size_ = { width, height }
    for _, sprite in pairs({ self.barSprite_, self.barfgSprite_ }) do
        control.resize(sprite, self.scale9_, width, height)
    end
    return self
end

---@param degrees number
---@return self
function UISlider:setSliderButtonRotation(degrees)
    self.buttonRotation_ = degrees
    self:updateImage_()
    return self
end

---@param enabled boolean
---@return self
function UISlider:setSliderEnabled(enabled)
    control.setEnabled(self, enabled)
    return self
end

---@return boolean
function UISlider:isButtonEnabled()
    return self.fsm_:canDoEvent("disable")
end

---@param anchor integer
---@param x number?
---@param y number?
---@return self
function UISlider:align(anchor, x, y)
    display.align(self, anchor, x, y)
    self:updateImage_()
    return self
end

-- Each event has two ways to listen: `onSliderPressed` returns the slider, and
-- `addSliderPressedEventListener` returns a handle.
for word, event in pairs({
    ValueChanged = UISlider.VALUE_CHANGED_EVENT,
    Pressed = UISlider.PRESSED_EVENT,
    Release = UISlider.RELEASE_EVENT,
    StateChanged = UISlider.STATE_CHANGED_EVENT,
}) do
    UISlider["addSlider" .. word .. "EventListener"] = function(self, listener)
        return self:addEventListener(event, listener)
    end
    UISlider["onSlider" .. word] = function(self, listener)
        self:addEventListener(event, listener)
        return self
    end
end

-- The track

---@param slider UISlider
---@return boolean
local function growsTowardsOrigin(slider)
    return slider.direction_ == display.RIGHT_TO_LEFT or slider.direction_ == display.TOP_TO_BOTTOM
end

---The coloured part of the bar, from its least end as far as the value.
---@param slider UISlider
---@param share number from 0 to 1
local function placeFill(slider, share)
    local bar, travel = slider.barSprite_:getBoundingBox(), slider.buttonPositionRange_.length
    local skipped = growsTowardsOrigin(slider) and (1 - share) * travel or 0
    local fill, width, height = slider.barfgSprite_, unpack(slider.scale9Size_)

    if slider.isHorizontal_ then
        control.scaleToSize(fill, share * travel, height)
        fill:setPosition(bar.x + skipped, bar.y)
    else
        control.scaleToSize(fill, width, share * travel)
        fill:setPosition(bar.x, bar.y + skipped)
    end
end

function UISlider:updateButtonPosition_()
    if not (self.barSprite_ and self.buttonSprite_) then
        return
    end

    local bar, thumb = self.barSprite_:getBoundingBox(), self.buttonSprite_:getContentSize()
    local side = self.isHorizontal_ and "width" or "height"
    local start = (self.isHorizontal_ and bar.x or bar.y) + thumb[side] / 2
    local length = bar[side] - thumb[side]
    self.buttonPositionRange_ = { min = start, max = start + length, length = length }

    local share = (self.value_ - self.min_) / (self.max_ - self.min_)
    local along = start + (growsTowardsOrigin(self) and 1 - share or share) * length
    if self.isHorizontal_ then
        self.buttonSprite_:setPosition(along, cc.rectGetMidY(bar))
    else
        -- The sign is quick's: an upright slider's thumb meets its bar only with a central anchor.
        self.buttonSprite_:setPosition(-cc.rectGetMidX(bar), along)
    end

    if self.barfgSprite_ and self.scale9Size_ then
        placeFill(self, share)
    end
end

---@param slider UISlider
---@param centre cc.Point the dragged thumb's, in the slider's space; it is moved onto the track
---@return number value
local function valueAt(slider, centre)
    local track, axis = slider.buttonPositionRange_, slider.isHorizontal_ and "x" or "y"
    centre[axis] = cc.clampf(centre[axis], track.min, track.max)

    local share = cc.clampf((centre[axis] - track.min) / track.length, 0, 1)
    share = growsTowardsOrigin(slider) and 1 - share or share
    return math.min(slider.min_ + share * (slider.max_ - slider.min_), slider.max_)
end

-- Touches

---@param x number
---@param y number
---@return boolean
function UISlider:checkTouchInButton_(x, y)
    local area = self.touchInButtonOnly_ and self.buttonSprite_ or self
    return self.buttonSprite_ ~= nil and area:getCascadeBoundingBox():containsPoint(cc.p(x, y))
end

---@param phase string
---@param x number
---@param y number
---@return boolean wanted
function UISlider:onTouch_(phase, x, y)
    local inside = self:checkTouchInButton_(x, y)
    if phase == "began" then
        if inside then
            -- The thumb keeps its distance from the finger, and does not jump under it.
            local thumb = self:convertToWorldSpace(cc.p(self.buttonSprite_:getPosition()))
            self.buttonPositionOffset_ = cc.pSub(thumb, cc.p(x, y))
            self.fsm_:doEvent("press")
            self:dispatchEvent({ name = UISlider.PRESSED_EVENT, x = x, y = y, touchInTarget = true })
        end
        return inside
    end

    local centre = self:convertToNodeSpace(cc.pAdd(cc.p(x, y), self.buttonPositionOffset_))
    self:setSliderValue(valueAt(self, centre))
    if phase ~= "moved" and self.fsm_:canDoEvent("release") then
        self.fsm_:doEvent("release")
        self:dispatchEvent({
            name = UISlider.RELEASE_EVENT,
            x = centre.x,
            y = centre.y,
            touchInTarget = inside,
        })
    end
    return inside
end

-- Showing the state

---@param slider UISlider
---@param image ImageSource
---@return cc.Sprite
local function newBar(slider, image)
    local bar = control.newSprite(slider, image)
    if slider.scale9Size_ and not slider.scale9_ then
        control.scaleToSize(bar, unpack(slider.scale9Size_))
    end
    return bar:addTo(slider, UISlider.BAR_ZORDER)
end

---@param slider UISlider
---@param image ImageSource
---@return cc.Sprite
local function newThumb(slider, image)
    local thumb = display.newSprite(image)
    slider:addChild(thumb, UISlider.BUTTON_ZORDER)
    return thumb
end

---@param slider UISlider
---@param part "bar"|"button"
---@param create fun(slider: UISlider, image: ImageSource): cc.Sprite
---@return cc.Sprite? sprite that shows the part in the current state
local function showPart(slider, part, create)
    local state, field = slider.fsm_:getState(), part .. "Sprite_"
    local image = slider.images_[part .. "_" .. state] or slider.images_[part]

    if not image then
        printError("UISlider:updateImage_() - not set %s image for state %s", part, state)
    elseif image ~= slider.shownImages_[part] then
        if slider[field] then
            slider[field]:removeSelf()
        end
        slider[field], slider.shownImages_[part] = create(slider, image), image
    end
    return slider[field]
end

function UISlider:updateImage_()
    local bar = showPart(self, "bar", newBar)
    if bar then
        bar:setAnchorPoint(self:getAnchorPoint())
    end

    if self.images_.barfg and not self.barfgSprite_ then
        self.barfgSprite_ = control.newSprite(self, self.images_.barfg)
        self.barfgSprite_:align(display.LEFT_BOTTOM):addTo(self, UISlider.BARFG_ZORDER)
    end

    local thumb = showPart(self, "button", newThumb)
    if thumb then
        thumb:setRotation(self.buttonRotation_)
    end
    self:updateButtonPosition_()
end

function UISlider:onChangeState_()
    if self:isRunning() then
        self:updateImage_()
    end
end

-- Cloning

---@return UISlider
function UISlider:createCloneInstance_()
    return UISlider.new(unpack(self.args_))
end

---@param original UISlider
function UISlider:copySpecialProperties_(original)
    if original.scale9Size_ then
        self:setSliderSize(unpack(original.scale9Size_))
    end
    self:setSliderEnabled(original:isButtonEnabled())
        :setSliderValue(original:getSliderValue())
        :setSliderButtonRotation(original.buttonRotation_)
end

---The clone has made its own bar and thumb.
function UISlider:copyClonedWidgetChildren_() end

return UISlider
