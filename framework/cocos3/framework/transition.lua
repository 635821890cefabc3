-- The `transition` of every dialect, with what stock cocos2d-x does in its own way.

local transition = require("moonlens.transition")

---@class transition.StockOptions : transition.Options
---@field rotation number? clockwise degrees
---@field removeSelf boolean? whether the node leaves its parent at the very end

local createWithoutRemoval = transition.create

---Adds the delay, the easing, the callback and the removal of `options` to `action`.
---@param action cc.ActionInterval
---@param options transition.StockOptions?
---@return cc.Action
function transition.create(action, options)
    local whole = createWithoutRemoval(action, options)
    if checktable(options).removeSelf then
        return cc.Sequence:create(whole, cc.RemoveSelf:create())
    end
    return whole
end

---Turns to the angle `rotation`.
---@param target cc.Node
---@param options transition.StockOptions
---@return cc.Action
function transition.rotateTo(target, options)
    assert(not tolua.isnull(target), "transition.rotateTo() - target is not cc.Node")
    local angle = options.rotation or target:getRotation()
    return transition.execute(target, cc.RotateTo:create(options.time, angle), options)
end

---Turns by the angle `rotation`.
---@param target cc.Node
---@param options transition.StockOptions
---@return cc.Action
function transition.rotateBy(target, options)
    local turn = cc.RotateBy:create(options.time, options.rotation or 0)
    return transition.execute(target, turn, options)
end

return transition
