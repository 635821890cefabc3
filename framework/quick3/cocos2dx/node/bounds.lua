---@class cc.Node
local Node = cc.Node

local measureInEngine = tolua.getcfunction(Node, "getCascadeBoundingBox")

---The box around the node and its visible descendants, in world space. This is its touch area.
---@return cc.Box
function Node:getCascadeBoundingBox()
    local box = measureInEngine(self)
    box.origin = { x = box.x, y = box.y }
    box.size = { width = box.width, height = box.height }
    box.containsPoint = cc.rectContainsPoint
    return box
end

---Whether a point lies on the node. The box is scaled and the point is not, so the answer is
---right only for a node at its natural size.
---@param point cc.Point in world space
---@param withChildren boolean?
---@return boolean
function Node:hitTest(point, withChildren)
    local box = withChildren and self:getCascadeBoundingBox() or self:getBoundingBox()
    return cc.rectContainsPoint(
        cc.rect(0, 0, box.width, box.height),
        self:convertToNodeSpace(point)
    )
end
