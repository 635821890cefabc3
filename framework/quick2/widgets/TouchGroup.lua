-- The layer that holds 2.2's widgets and hands them their touches. They hang from its root widget.

local TouchGroup = require("moonlens.studio.classes").TouchGroup

---@param widget ccui.Widget
function TouchGroup:addWidget(widget)
    self:getRootWidget():addChild(widget)
end

---@param widget ccui.Widget
function TouchGroup:removeWidget(widget)
    self:getRootWidget():removeChild(widget)
end

function TouchGroup:clear()
    self:getRootWidget():removeAllChildren()
end

---@param name string
---@return ccui.Widget?
function TouchGroup:getWidgetByName(name)
    return ccui.Helper:seekWidgetByName(self:getRootWidget(), name)
end

---@param tag integer
---@return ccui.Widget?
function TouchGroup:getWidgetByTag(tag)
    return ccui.Helper:seekWidgetByTag(self:getRootWidget(), tag)
end
