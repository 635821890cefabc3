---@return cc.Node
function display.newNode()
    return CCNode:create()
end

---A node as large as the screen. It takes no touches until `setTouchEnabled(true)`.
---@return cc.Layer
function display.newLayer()
    return CCLayer:create()
end

---@param color cc.Color from `ccc4`
---@return cc.Layer
function display.newColorLayer(color)
    return CCLayerColor:create(color)
end

---A node whose descendants show only inside `region`. Touches outside it still reach them.
---@param region cc.Rect?
---@return cc.Node
function display.newClippingRegionNode(region)
    return CCClippingRegionNode:create(region or CCRect())
end
