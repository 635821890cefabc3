local control = require("framework.cc.ui.control")

---A label anchored at the middle of its left edge, where `display.newTTFLabel` uses the centre.
---@class UILabel : Class, cc.Node
local UILabel

---@param options LabelOptions?
---@return cc.Node?
local function createLabel(options)
    if not options then
        return nil
    elseif options.UILabelType == UILabel.LABEL_TYPE_BM then
        return UILabel.newBMFontLabel_(options)
    end
    return UILabel.newTTFLabel_(options)
end

UILabel = class("UILabel", createLabel)

UILabel.LABEL_TYPE_BM = 1
UILabel.LABEL_TYPE_TTF = 2

---@param options LabelOptions
---@return cc.Node
function UILabel.newTTFLabel_(options)
    return display.newTTFLabel(options)
end

---@param options LabelOptions
---@return cc.Node?
function UILabel.newBMFontLabel_(options)
    return display.newBMFontLabel(options)
end

---@param options LabelOptions
function UILabel:ctor(options)
    self.args_ = { options }
    control.adopt(self)
    self:setLayoutSizePolicy(display.FIXED_SIZE, display.FIXED_SIZE)
    self:align(display.LEFT_CENTER)
end

---Sets the room that a layout gives the label. The text does not change.
---@param width number
---@param height number
---@return self
function UILabel:setLayoutSize(width, height)
    control.storeLayoutSize(self, width, height)
    return self
end

---Builds the clone from the first options, so it misses any `setString` since.
---@return UILabel
function UILabel:createCloneInstance_()
    return UILabel.new(unpack(self.args_))
end

---A label's children are the engine's business, and are not cloned.
function UILabel:copyClonedWidgetChildren_() end

return UILabel
