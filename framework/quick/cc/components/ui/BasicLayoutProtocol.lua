local Component = require("framework.cc.components.Component")

---What a layout needs to know about a widget: its size, whether that may change, and the space
---inside its edges (padding) and outside them (margin).
---@class cc.BasicLayoutProtocol : cc.Component
local BasicLayoutProtocol = class("BasicLayoutProtocol", Component)

local UNLIMITED = 999999

---@param width any
---@param height any
---@return cc.Size
local function sizeOf(width, height)
    return { width = checknumber(width), height = checknumber(height) }
end

---@param top any
---@param right any
---@param bottom any
---@param left any
---@return { top: number, right: number, bottom: number, left: number }
local function edgesOf(top, right, bottom, left)
    return {
        top = checknumber(top),
        right = checknumber(right),
        bottom = checknumber(bottom),
        left = checknumber(left),
    }
end

---@param policy any
---@return integer
local function validPolicy(policy)
    if policy == display.AUTO_SIZE or policy == display.FIXED_SIZE then
        return policy
    end
    printError("BasicLayoutProtocol - invalid size policy")
    return display.AUTO_SIZE
end

function BasicLayoutProtocol:ctor()
    BasicLayoutProtocol.super.ctor(self, "BasicLayoutProtocol")
    self.minSize_, self.maxSize_ = sizeOf(0, 0), sizeOf(UNLIMITED, UNLIMITED)
    self.padding_, self.margin_ = edgesOf(0, 0, 0, 0), edgesOf(0, 0, 0, 0)
    self.sizePolicy_ = {}
end

---The size that was set, or else that of all that the target shows.
---@return number width
---@return number height
function BasicLayoutProtocol:getLayoutSize()
    local size = self.layoutSize_
    if not size and self.target_.getCascadeBoundingBox then
        size = self.target_:getCascadeBoundingBox().size
    end
    return size and size.width or 0, size and size.height or 0
end

---@param width number zero by zero goes back to measuring the target
---@param height number
---@return any target
function BasicLayoutProtocol:setLayoutSize(width, height)
    self.layoutSize_ = (width ~= 0 or height ~= 0) and sizeOf(width, height) or nil
    return self.target_
end

---@return number width
---@return number height
function BasicLayoutProtocol:getLayoutMinSize()
    return self.minSize_.width, self.minSize_.height
end

---@param width number
---@param height number
---@return any target
function BasicLayoutProtocol:setLayoutMinSize(width, height)
    self.minSize_ = sizeOf(width, height)
    return self.target_
end

---@return number width
---@return number height
function BasicLayoutProtocol:getLayoutMaxSize()
    return self.maxSize_.width, self.maxSize_.height
end

---@param width number
---@param height number
---@return any target
function BasicLayoutProtocol:setLayoutMaxSize(width, height)
    self.maxSize_ = sizeOf(width, height)
    return self.target_
end

---@return integer? horizontal
---@return integer? vertical
function BasicLayoutProtocol:getLayoutSizePolicy()
    return self.sizePolicy_.horizontal, self.sizePolicy_.vertical
end

---@param horizontal integer `display.AUTO_SIZE` or `display.FIXED_SIZE`
---@param vertical integer
---@return any target
function BasicLayoutProtocol:setLayoutSizePolicy(horizontal, vertical)
    self.sizePolicy_ = { horizontal = validPolicy(horizontal), vertical = validPolicy(vertical) }
    return self.target_
end

---@return number top, number right, number bottom, number left
function BasicLayoutProtocol:getLayoutPadding()
    local edges = self.padding_
    return edges.top, edges.right, edges.bottom, edges.left
end

---@param top number
---@param right number
---@param bottom number
---@param left number
---@return any target
function BasicLayoutProtocol:setLayoutPadding(top, right, bottom, left)
    self.padding_ = edgesOf(top, right, bottom, left)
    return self.target_
end

---@return number top, number right, number bottom, number left
function BasicLayoutProtocol:getLayoutMargin()
    local edges = self.margin_
    return edges.top, edges.right, edges.bottom, edges.left
end

---@param top number
---@param right number
---@param bottom number
---@param left number
---@return any target
function BasicLayoutProtocol:setLayoutMargin(top, right, bottom, left)
    self.margin_ = edgesOf(top, right, bottom, left)
    return self.target_
end

local EXPORTED = {}
for _, property in ipairs({ "Size", "MinSize", "MaxSize", "SizePolicy", "Padding", "Margin" }) do
    table.insertto(EXPORTED, { "getLayout" .. property, "setLayout" .. property })
end

---@return any target
function BasicLayoutProtocol:exportMethods()
    return self:exportMethods_(EXPORTED):getTarget()
end

return BasicLayoutProtocol
