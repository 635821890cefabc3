---Sets a node's anchor point and, if both are given, its position.
---@param node cc.Node
---@param anchor integer such as `display.CENTER`
---@param x number?
---@param y number?
function display.align(node, anchor, x, y)
    node:setAnchorPoint(display.ANCHOR_POINTS[anchor])
    if x and y then
        node:setPosition(x, y)
    end
end
