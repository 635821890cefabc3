---@class cc.Node
local Node = cc.Node

---@param child cc.Node
---@param z integer?
---@param tag integer?
---@return self
function Node:add(child, z, tag)
    self:addChild(child, z or child:getLocalZOrder(), tag or child:getTag())
    return self
end

---@param parent cc.Node
---@param z integer?
---@param tag integer?
---@return self
function Node:addTo(parent, z, tag)
    parent:addChild(self, z or self:getLocalZOrder(), tag or self:getTag())
    return self
end

---Makes a method that passes its first argument to one of the engine's setters, and returns the node.
---@param setter string
---@return fun(self: cc.Node, value: any): cc.Node
local function chained(setter)
    return function(self, value)
        self[setter](self, value)
        return self
    end
end

Node.scale = chained("setScale")
---In degrees, clockwise.
Node.rotation = chained("setRotation")
---From 0 to 255.
Node.opacity = chained("setOpacity")
Node.zorder = chained("setLocalZOrder")

local chainedSetVisible = chained("setVisible")

---@return self
function Node:show()
    return chainedSetVisible(self, true)
end

---@return self
function Node:hide()
    return chainedSetVisible(self, false)
end

---@param x number
---@param y number
---@return self
function Node:pos(x, y)
    self:setPosition(x, y)
    return self
end

---@param width number|cc.Size
---@param height number?
---@return self
function Node:size(width, height)
    self:setContentSize(height and cc.size(width --[[@as number]], height) or width)
    return self
end

---Moves to the middle of the screen, if the parent's origin is the screen's.
---@return self
function Node:center()
    return Node.pos(self, display.cx, display.cy)
end
