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
