-- Writing to `cc.Node` gives a method to every node there is. These return the node, so that calls
-- can be chained: `display.newSprite("hero.png"):move(display.center):addTo(self)`.

require("cocos.framework.extends.lifecycle")

local Node = cc.Node

---@param parent cc.Node
---@param child cc.Node
---@param z integer?
---@param tag integer|string|nil
local function attach(parent, child, z, tag)
    -- The engine counts its arguments, and a nil counts too.
    local count = tag and 3 or z and 2 or 1
    parent:addChild(unpack({ child, z, tag }, 1, count))
end

---@param child cc.Node
---@param z integer?
---@param tag integer|string|nil a tag or a name
---@return self
function Node:add(child, z, tag)
    attach(self, child, z, tag)
    return self
end

---@param parent cc.Node
---@param z integer?
---@param tag integer|string|nil a tag or a name
---@return self
function Node:addTo(parent, z, tag)
    attach(parent, self, z, tag)
    return self
end

---Leaves the parent. Unless something else has retained the node, that frees it.
---@return self
function Node:removeSelf()
    self:removeFromParent()
    return self
end

---@param x number|cc.Point
---@param y number?
---@return self
function Node:move(x, y)
    self:setPosition(y and cc.p(x, y) or x)
    return self
end

---Puts one point of the node, such as `display.LEFT_TOP`, at a position.
---@param anchor cc.Point
---@param x number|cc.Point
---@param y number?
---@return self
function Node:align(anchor, x, y)
    self:setAnchorPoint(anchor)
    return self:move(x, y)
end

---@param degrees number clockwise
---@return self
function Node:rotate(degrees)
    self:setRotation(degrees)
    return self
end

---@return self
function Node:show()
    self:setVisible(true)
    return self
end

---@return self
function Node:hide()
    self:setVisible(false)
    return self
end

-- `node:moveTo(options)` is `transition.moveTo(node, options)`, and so on.
for name in ("moveTo moveBy rotateTo rotateBy scaleTo fadeIn fadeOut fadeTo"):gmatch("%a+") do
    Node[name] = function(self, options)
        transition[name](self, options)
        return self
    end
end

---Calls `callback` in every frame while the node is running. It replaces any earlier one.
---@param callback fun(seconds: number)
---@return self
function Node:onUpdate(callback)
    self:scheduleUpdateWithPriorityLua(callback, 0)
    return self
end

Node.scheduleUpdate = Node.onUpdate
