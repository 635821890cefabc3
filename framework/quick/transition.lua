-- The `transition` of every dialect, with quick's two ways to play an animation.

local transition = require("moonlens.transition")

---The steps that play `animation`. If there is a delay, the sprite hides until it is over.
local function animationSteps(sprite, animation, delay)
    if type(delay) == "number" and delay > 0 then
        sprite:setVisible(false)
        return { cc.DelayTime:create(delay), cc.Show:create(), cc.Animate:create(animation) }
    end
    return { cc.Animate:create(animation) }
end

---@param sprite cc.Sprite
---@param animation cc.Animation
---@param removeAfterwards boolean? whether the sprite then leaves its parent
---@param onComplete fun(sprite: cc.Sprite)?
---@param delay number? seconds to stay hidden first
---@return cc.Action
function transition.playAnimationOnce(sprite, animation, removeAfterwards, onComplete, delay)
    local steps = animationSteps(sprite, animation, delay)
    if removeAfterwards then
        table.insert(steps, cc.RemoveSelf:create())
    end
    if onComplete then
        table.insert(steps, cc.CallFunc:create(onComplete))
    end
    local action = transition.sequence(steps) --[[@as cc.Action]]
    sprite:runAction(action)
    return action
end

---@param sprite cc.Sprite
---@param animation cc.Animation
---@param delay number? seconds to wait before every loop, and not only the first
---@return cc.Action
function transition.playAnimationForever(sprite, animation, delay)
    local loop = transition.sequence(animationSteps(sprite, animation, delay))
    local action = cc.RepeatForever:create(loop)
    sprite:runAction(action)
    return action
end

return transition
