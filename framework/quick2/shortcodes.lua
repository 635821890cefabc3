-- Short names that return the node, so that calls chain:
--
--     display.newSprite("hero.png"):pos(100, 200):addTo(scene):fadeIn(0.5)

require("framework.shortcodes.node")
require("framework.shortcodes.actions")
require("framework.shortcodes.sprite")
require("framework.shortcodes.layer")

local Node = CCNode

---Unlike `addChild`, this resets the child's z order and tag to 0 unless they are given.
---@param child cc.Node
---@param z integer?
---@param tag integer?
---@return self
function Node:add(child, z, tag)
    self:addChild(child, z or 0, tag or 0)
    return self
end

---@param parent cc.Node
---@param z integer?
---@param tag integer?
---@return self
function Node:addTo(parent, z, tag)
    Node.add(parent, self, z, tag)
    return self
end
