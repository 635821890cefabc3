---@return cc.Node
function display.newNode()
    return cc.Node:create()
end

---A node as large as the screen that takes every touch on it. It is not a `cc.Layer`.
---@return cc.Node
function display.newLayer()
    local layer = display.newNode()
    layer:setContentSize(display.width, display.height)
    layer:setTouchEnabled(true)
    return layer
end

---A node that takes every touch on it, with a coloured layer as its child. Only its size is passed
---on to that layer: `setColor` and `setOpacity` on the node change nothing that shows.
---@param color cc.Color
---@return cc.Node
function display.newColorLayer(color)
    local node, fill = display.newNode(), cc.LayerColor:create(color)
    node:addChild(fill)

    function node.setContentSize(_, ...)
        fill:setContentSize(...)
    end
    function node.getContentSize()
        return fill:getContentSize()
    end

    return node:setTouchEnabled(true):setTouchSwallowEnabled(true)
end

cc.ClippingRegionNode = cc.ClippingRectangleNode

---A node whose descendants show only inside `region`. Touches outside it still reach them.
---@param region cc.Rect?
---@return cc.Node
function display.newClippingRectangleNode(region)
    if region then
        return cc.ClippingRectangleNode:create(region)
    end
    return cc.ClippingRectangleNode:create()
end

display.newClippingRegionNode = display.newClippingRectangleNode
