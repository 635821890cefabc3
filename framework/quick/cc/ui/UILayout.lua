local UIStretch = require("framework.cc.ui.UIStretch")

---@class LayoutEntry
---@field widget any a widget, a stretch or another layout
---@field weight number its share of the spare room

---A list of widgets to be placed. A layout can sit inside another, where it takes up room as a
---stretch does. That is why UIStretch is its parent class.
---@class UILayout : UIStretch
---@field widgets_ LayoutEntry[]
local UILayout = class("UILayout", UIStretch)

local unnamedCount = 0

---@param name string?
function UILayout:ctor(name)
    UILayout.super.ctor(self)
    if not name then
        unnamedCount = unnamedCount + 1
    end
    self.name_ = name or ("layout-" .. unnamedCount)
    self.widgets_ = {}
end

---@return string
function UILayout:getName()
    return self.name_
end

---A layout only places a widget. Adding it to a parent is up to the caller.
---@param widget any
---@param weight number?
---@return self
function UILayout:addWidget(widget, weight)
    table.insert(self.widgets_, { widget = widget, weight = weight or 1 })
    return self
end

---@param layout UILayout
---@param weight number?
---@return self
function UILayout:addLayout(layout, weight)
    return self:addWidget(layout, weight)
end

---@param weight number?
---@return self
function UILayout:addStretch(weight)
    return self:addWidget(UIStretch.new(), weight)
end

---@param widget any
---@return self
function UILayout:removeWidget(widget)
    for position = #self.widgets_, 1, -1 do
        if self.widgets_[position].widget == widget then
            table.remove(self.widgets_, position)
        end
    end
    return self
end

---For subclasses: place the widgets inside a container.
---@param _ any
function UILayout:apply(_) end

return UILayout
