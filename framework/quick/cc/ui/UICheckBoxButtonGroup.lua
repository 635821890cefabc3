local UIBoxLayout = require("framework.cc.ui.UIBoxLayout")
local UIButton = require("framework.cc.ui.UIButton")
local UIGroup = require("framework.cc.ui.UIGroup")

---Radio buttons: a row or column of check boxes, of which at most one is on.
---@class UICheckBoxButtonGroup : UIGroup
---@field buttons_ UICheckBoxButton[]
local UICheckBoxButtonGroup = class("UICheckBoxButtonGroup", UIGroup)

UICheckBoxButtonGroup.BUTTON_SELECT_CHANGED = "BUTTON_SELECT_CHANGED"

---@param direction integer? such as `display.TOP_TO_BOTTOM`
function UICheckBoxButtonGroup:ctor(direction)
    UICheckBoxButtonGroup.super.ctor(self)
    self.args_ = { direction }
    self.buttons_, self.currentSelectedIndex_ = {}, 0
    self:setLayout(UIBoxLayout.new(direction))
end

---@param button UICheckBoxButton
---@return self
function UICheckBoxButtonGroup:addButton(button)
    table.insert(self.buttons_, button)
    self:addWidget(button):getLayout():apply(self)

    local listener = handler(self, self.onButtonStateChanged_)
    button:onButtonClicked(listener):onButtonStateChanged(listener)
    return self
end

---@return integer
function UICheckBoxButtonGroup:getButtonsCount()
    return #self.buttons_
end

---@param index integer
---@return UICheckBoxButton?
function UICheckBoxButtonGroup:getButtonAtIndex(index)
    return self.buttons_[index]
end

---@param index integer
---@return self
function UICheckBoxButtonGroup:removeButtonAtIndex(index)
    local button =
        assert(self.buttons_[index], "UICheckBoxButtonGroup:removeButtonAtIndex() - invalid index")
    local selected = self.buttons_[self.currentSelectedIndex_]

    table.remove(self.buttons_, index)
    self:getLayout():removeWidget(button):apply(self)
    button:removeFromParent()
    self:updateButtonState_(selected)
    return self
end

---Affects the buttons added so far.
---@param ... number the top, right, bottom and left margins
---@return self
function UICheckBoxButtonGroup:setButtonsLayoutMargin(...)
    for index = 1, self:getButtonsCount() do
        self:getButtonAtIndex(index):setLayoutMargin(...)
    end
    self:getLayout():apply(self)
    return self
end

---@param listener fun(event: { selected: integer, last: integer }) 0 stands for no button
---@return string handle
function UICheckBoxButtonGroup:addButtonSelectChangedEventListener(listener)
    return self:addEventListener(UICheckBoxButtonGroup.BUTTON_SELECT_CHANGED, listener)
end

---@param listener fun(event: { selected: integer, last: integer })
---@return self
function UICheckBoxButtonGroup:onButtonSelectChanged(listener)
    self:addButtonSelectChangedEventListener(listener)
    return self
end

---A click on the selected button turns it off, and this turns it straight on again.
---@param event { name: string, target: UICheckBoxButton }
function UICheckBoxButtonGroup:onButtonStateChanged_(event)
    if event.name == UIButton.CLICKED_EVENT or event.target:isButtonSelected() then
        self:updateButtonState_(event.target)
    end
end

---@param chosen UICheckBoxButton?
function UICheckBoxButtonGroup:updateButtonState_(chosen)
    for _, button in ipairs(self.buttons_) do
        button:setButtonSelected(button == chosen)
    end

    local selected, last = table.indexof(self.buttons_, chosen) or 0, self.currentSelectedIndex_
    if selected ~= last then
        self.currentSelectedIndex_ = selected
        self:dispatchEvent({
            name = UICheckBoxButtonGroup.BUTTON_SELECT_CHANGED,
            selected = selected,
            last = last,
        })
    end
end

---@return UICheckBoxButtonGroup
function UICheckBoxButtonGroup:createCloneInstance_()
    return UICheckBoxButtonGroup.new(unpack(self.args_))
end

---The clone has buttons of its own, so the original's Lua fields are not copied.
function UICheckBoxButtonGroup:copySpecialProperties_() end

---@param original UICheckBoxButtonGroup
function UICheckBoxButtonGroup:copyClonedWidgetChildren_(original)
    for _, button in ipairs(original.buttons_) do
        self:addButton(button:clone())
    end
end

return UICheckBoxButtonGroup
