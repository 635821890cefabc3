---@class cc.Sprite
local Sprite = cc.Sprite

---@param animation cc.Animation
---@param removeAfterwards boolean?
---@param onComplete function?
---@param delay number? seconds for which the sprite is hidden first
---@return cc.Action
function Sprite:playAnimationOnce(animation, removeAfterwards, onComplete, delay)
    return transition.playAnimationOnce(self, animation, removeAfterwards, onComplete, delay)
end

---@param animation cc.Animation
---@param delay number? seconds for which the sprite is hidden before each round
---@return cc.Action
function Sprite:playAnimationForever(animation, delay)
    return transition.playAnimationForever(self, animation, delay)
end
