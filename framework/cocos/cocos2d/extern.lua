-- Timers that belong to a node. They are actions, so they wait while the node is not running and
-- end with it.

---@param seconds number
---@param callback fun(node: cc.Node)
---@return cc.Action
local function after(seconds, callback)
    return cc.Sequence:create(cc.DelayTime:create(seconds), cc.CallFunc:create(callback))
end

---Calls `callback` every `interval` seconds.
---@param node cc.Node
---@param callback fun(node: cc.Node)
---@param interval number
---@return cc.Action action give it to `node:stopAction` to stop
function schedule(node, callback, interval)
    return node:runAction(cc.RepeatForever:create(after(interval, callback)))
end

---Calls `callback` once, after `delay` seconds.
---@param node cc.Node
---@param callback fun(node: cc.Node)
---@param delay number
---@return cc.Action
function performWithDelay(node, callback, delay)
    return node:runAction(after(delay, callback))
end

return { schedule = schedule, performWithDelay = performWithDelay }
