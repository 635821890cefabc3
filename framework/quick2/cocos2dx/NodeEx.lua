require("framework.cocos2dx.node.basics")
require("framework.cocos2dx.node.lifecycle")

---@class cc.Node
local Node = cc.Node

---Makes a node's opacity reach all its descendants, and not only its children.
---@param enabled boolean
function Node:setCascadeOpacityEnabledRecursively(enabled)
    self:setCascadeOpacityEnabled(enabled)
    local children = self:getChildren() --[[@as cc.Ref]]
    for index = 0, children:count() - 1 do
        children:objectAtIndex(index):setCascadeOpacityEnabledRecursively(enabled)
    end
end

-- Reading a pixel needs a render texture.
require("moonlens.unsupported")(
    cc.Sprite,
    "CCSprite",
    { "getCCImage", "getColorAtPoint", "getColorAlpha" }
)
