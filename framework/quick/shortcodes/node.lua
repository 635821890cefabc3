---@class cc.Node
local Node = cc.Node

---@param child cc.Node
---@param z integer?
---@param tag integer?
---@return self
function Node:add(child, z, tag)
    self:addChild(child, z or child:getLocalZOrder(), tag or child:getTag())
    return self
end

---@param parent cc.Node
---@param z integer?
---@param tag integer?
---@return self
function Node:addTo(parent, z, tag)
    parent:addChild(self, z or self:getLocalZOrder(), tag or self:getTag())
    return self
end

---@return self
function Node:show()
    self:setVisible(true)
    return self
end

---@return self
function Node:hide()
    self:setVisible(false)
    return self
end

---@param x number
---@param y number
---@return self
function Node:pos(x, y)
    self:setPosition(x, y)
    return self
end

---Moves to the middle of the screen, if the parent's origin is the screen's.
---@return self
function Node:center()
    self:setPosition(display.cx, display.cy)
    return self
end

---@param factor number
---@return self
function Node:scale(factor)
    self:setScale(factor)
    return self
end

---@param degrees number clockwise
---@return self
function Node:rotation(degrees)
    self:setRotation(degrees)
    return self
end

---@param width number|cc.Size
---@param height number?
---@return self
function Node:size(width, height)
    self:setContentSize(height and cc.size(width --[[@as number]], height) or width)
    return self
end

---@param opacity integer from 0 to 255
---@return self
function Node:opacity(opacity)
    self:setOpacity(opacity)
    return self
end

---@param z integer
---@return self
function Node:zorder(z)
    self:setLocalZOrder(z)
    return self
end
