local BasicLayoutProtocol = require("framework.cc.components.ui.BasicLayoutProtocol")

---For a widget that has a layout of its own, which is applied again whenever the widget is resized.
---@class cc.LayoutProtocol : cc.BasicLayoutProtocol
local LayoutProtocol = class("LayoutProtocol", BasicLayoutProtocol)

---@return UILayout?
function LayoutProtocol:getLayout()
    return self.layout_
end

---@param layout UILayout?
---@return any target
function LayoutProtocol:setLayout(layout)
    self.layout_ = layout
    if layout then
        layout:apply(self.target_)
    end
    return self.target_
end

---@param width number
---@param height number
---@return any target
function LayoutProtocol:setLayoutSize(width, height)
    LayoutProtocol.super.setLayoutSize(self, width, height)
    return self:setLayout(self.layout_)
end

---@return any target
function LayoutProtocol:exportMethods()
    LayoutProtocol.super.exportMethods(self)
    return self:exportMethods_({ "getLayout", "setLayout" }):getTarget()
end

return LayoutProtocol
