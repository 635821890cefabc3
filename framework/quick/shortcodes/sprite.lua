---@class cc.Sprite
local Sprite = cc.Sprite

Sprite.playOnce = Sprite.playAnimationOnce
Sprite.playForever = Sprite.playAnimationForever

---@param frame cc.Ref|string a sprite frame, or its name
---@return self
function Sprite:displayFrame(frame)
    self:setSpriteFrame(frame)
    return self
end

---@param flipped boolean
---@return self
function Sprite:flipX(flipped)
    self:setFlippedX(flipped)
    return self
end

---@param flipped boolean
---@return self
function Sprite:flipY(flipped)
    self:setFlippedY(flipped)
    return self
end
