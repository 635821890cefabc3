---Empty space in a layout. It is not a node, but answers the few questions that a layout asks of one.
---@class UIStretch : Class
local UIStretch = class("UIStretch")

function UIStretch:ctor()
    self.position_ = { x = 0, y = 0 }
    self.anchorPoint_ = display.ANCHOR_POINTS[display.CENTER]
    cc(self):addComponent("components.ui.LayoutProtocol"):exportMethods()
    self:setLayoutSizePolicy(display.AUTO_SIZE, display.AUTO_SIZE)
end

---@return number x
---@return number y
function UIStretch:getPosition()
    return self.position_.x, self.position_.y
end

---@return number
function UIStretch:getPositionX()
    return self.position_.x
end

---@return number
function UIStretch:getPositionY()
    return self.position_.y
end

---@param x number
---@param y number
function UIStretch:setPosition(x, y)
    self.position_ = { x = x, y = y }
end

---@param x number
function UIStretch:setPositionX(x)
    self.position_.x = x
end

---@param y number
function UIStretch:setPositionY(y)
    self.position_.y = y
end

---@return cc.Point
function UIStretch:getAnchorPoint()
    return self.anchorPoint_
end

---@param anchor cc.Point
function UIStretch:setAnchorPoint(anchor)
    self.anchorPoint_ = anchor
end

return UIStretch
