local UIBoxLayout = require("framework.cc.ui.UIBoxLayout")
local UIImage = require("framework.cc.ui.UIImage")
local control = require("framework.cc.ui.control")
local positional = require("framework.positional")

---A node whose widgets are placed by a layout, from left to right unless it is given another.
---@class UIGroup : Class, cc.Node
local UIGroup = class("UIGroup", function()
    return display.newNode()
end)

function UIGroup:ctor()
    control.adopt(self)
    self:align(display.LEFT_BOTTOM)
    self:setLayoutSizePolicy(display.AUTO_SIZE, display.AUTO_SIZE)
    self:setLayout(UIBoxLayout.new(display.LEFT_TO_RIGHT))
end

---The widget takes its place when the layout is next applied, as by `setLayoutSize`.
---@param widget cc.Node
---@return self
function UIGroup:addWidget(widget)
    self:addChild(widget)
    self:getLayout():addWidget(widget)
    return self
end

---@param width number
---@param height number
---@return self
function UIGroup:setLayoutSize(width, height)
    control.storeLayoutSize(self, width, height)
    if self.backgroundSprite_ then
        self.backgroundSprite_:setLayoutSize(self:getLayoutSize())
    end
    return self
end

---@param source ImageSource
---@param options ImageOptions?
---@return self
function UIGroup:setBackgroundImage(source, options)
    self.backgroundSprite_ =
        UIImage.new(source, options):setLayoutSize(self:getLayoutSize()):addTo(self)
    return self
end

---@param listener function? by default, one that takes the touch and does nothing
---@return self
function UIGroup:onTouch(listener)
    listener = listener or function()
        return true
    end
    self:addNodeEventListener(cc.NODE_TOUCH_EVENT, positional.touch(listener))
    return self
end

---@param enabled boolean
---@return self
function UIGroup:enableTouch(enabled)
    self:setTouchEnabled(enabled)
    return self
end

return UIGroup
