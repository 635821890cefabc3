local Sprite = cc.Sprite

---@class AnimationOptions
---@field showDelay number? seconds to stay hidden first
---@field delay number? seconds to wait after that
---@field removeSelf boolean? whether the sprite leaves its parent at the end
---@field onComplete fun(sprite: cc.Sprite)?

---@param animation cc.Animation
---@param options AnimationOptions is required, though it may be empty
---@return cc.Action
function Sprite:playAnimationOnce(animation, options)
    local steps = {}
    if options.showDelay then
        self:setVisible(false)
        steps = { cc.DelayTime:create(options.showDelay), cc.Show:create() }
    end
    if (options.delay or 0) > 0 then
        table.insert(steps, cc.DelayTime:create(options.delay))
    end
    table.insert(steps, cc.Animate:create(animation))
    if options.removeSelf then
        table.insert(steps, cc.RemoveSelf:create())
    end
    if options.onComplete then
        table.insert(steps, cc.CallFunc:create(options.onComplete))
    end
    return self:runAction(transition.sequence(steps))
end

---@param animation cc.Animation
---@return cc.Action
function Sprite:playAnimationForever(animation)
    return self:runAction(cc.RepeatForever:create(cc.Animate:create(animation)))
end
