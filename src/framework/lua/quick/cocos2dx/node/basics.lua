local timers = require("cocos.cocos2d.extern")

---@class cc.Node
local Node = cc.Node

---Sets the anchor point and, if both are given, the position.
---@param anchor integer such as `display.CENTER`
---@param x number?
---@param y number?
---@return self
function Node:align(anchor, x, y)
    display.align(self, anchor, x, y)
    return self
end

---Leaves the parent. Unless something else retains the node, that frees it.
function Node:removeSelf()
    self:removeFromParent(true)
end

---Calls `callback` every `interval` seconds while the node is running.
---@param callback fun(node: cc.Node)
---@param interval number
---@return cc.Action
function Node:schedule(callback, interval)
    return timers.schedule(self, callback, interval)
end

---Calls `callback` once, after the node has been running for `delay` seconds.
---@param callback fun(node: cc.Node)
---@param delay number
---@return cc.Action
function Node:performWithDelay(callback, delay)
    return timers.performWithDelay(self, callback, delay)
end

---@class cc.Box : cc.Rect
---@field origin cc.Point
---@field size cc.Size
---@field containsPoint fun(box: cc.Box, point: cc.Point): boolean

local measureInEngine = Node.getCascadeBoundingBox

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
