-- Each of these starts an action and returns the node. Chained calls run at the same time.

---@class cc.Node
local Node = cc.Node

---@param node cc.Node
---@param action cc.Action
---@return cc.Node
local function run(node, action)
    node:runAction(action)
    return node
end

---@return self
function Node:stop()
    self:stopAllActions()
    return self
end

---@param seconds number
---@return self
function Node:fadeIn(seconds)
    return run(self, cc.FadeIn:create(seconds))
end

---@param seconds number
---@return self
function Node:fadeOut(seconds)
    return run(self, cc.FadeOut:create(seconds))
end

---@param seconds number
---@param opacity integer
---@return self
function Node:fadeTo(seconds, opacity)
    return run(self, cc.FadeTo:create(seconds, opacity))
end

---@param seconds number
---@param x number?
---@param y number?
---@return self
function Node:moveTo(seconds, x, y)
    local destination = cc.p(x or self:getPositionX(), y or self:getPositionY())
    return run(self, cc.MoveTo:create(seconds, destination))
end

---@param seconds number
---@param x number?
---@param y number?
---@return self
function Node:moveBy(seconds, x, y)
    return run(self, cc.MoveBy:create(seconds, cc.p(x or 0, y or 0)))
end

---@param seconds number
---@param degrees number
---@return self
function Node:rotateTo(seconds, degrees)
    return run(self, cc.RotateTo:create(seconds, degrees))
end

---@param seconds number
---@param degrees number
---@return self
function Node:rotateBy(seconds, degrees)
    return run(self, cc.RotateBy:create(seconds, degrees))
end

---@param seconds number
---@param factor number
---@return self
function Node:scaleTo(seconds, factor)
    return run(self, cc.ScaleTo:create(seconds, factor))
end

---@param seconds number
---@param factor number
---@return self
function Node:scaleBy(seconds, factor)
    return run(self, cc.ScaleBy:create(seconds, factor))
end

---@param seconds number
---@param x number?
---@param y number?
---@return self
function Node:skewTo(seconds, x, y)
    return run(self, cc.SkewTo:create(seconds, x or self:getSkewX(), y or self:getSkewY()))
end

---@param seconds number
---@param x number?
---@param y number?
---@return self
function Node:skewBy(seconds, x, y)
    return run(self, cc.SkewBy:create(seconds, x or 0, y or 0))
end

---@param seconds number
---@param red integer?
---@param green integer?
---@param blue integer?
---@return self
function Node:tintTo(seconds, red, green, blue)
    return run(self, cc.TintTo:create(seconds, red or 0, green or 0, blue or 0))
end

---@param seconds number
---@param red integer?
---@param green integer?
---@param blue integer?
---@return self
function Node:tintBy(seconds, red, green, blue)
    return run(self, cc.TintBy:create(seconds, red or 0, green or 0, blue or 0))
end
