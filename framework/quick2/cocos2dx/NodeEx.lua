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

---A picture of the sprite and its children, at the size of its content.
---@return cc.Ref image a `CCImage`
function cc.Sprite:getCCImage()
    local size, anchor, x, y = self:getContentSize(), self:getAnchorPoint(), self:getPosition()
    local anchorX, anchorY = anchor.x, anchor.y
    local canvas = cc.RenderTexture:create(size.width, size.height)
    local function place(across, up, ...)
        self:setAnchorPoint(cc.p(across, up))
        self:setPosition(...)
    end

    place(0, 0, 0, 0)
    canvas:begin()
    self:visit()
    canvas:endToLua()
    place(anchorX, anchorY, x, y)
    return canvas:newCCImage(false)
end

-- The engine has no pixels to read.
require("moonlens.unsupported")(cc.Sprite, "CCSprite", { "getColorAtPoint", "getColorAlpha" })
