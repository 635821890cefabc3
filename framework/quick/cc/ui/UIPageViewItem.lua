---One cell of a UIPageView, which makes them with `newItem`. It is a plain node of the cell's size.
---@class UIPageViewItem : Class, cc.Node
local UIPageViewItem = class("UIPageViewItem", function()
    return display.newNode()
end)

return UIPageViewItem
