-- The engine cannot copy a node, so `clone` makes a new one and sets it up to match. Each step is
-- a method that a class can override.
--
-- The cc.ui widgets override the first step by calling `new` again with the arguments that built
-- the original. A label whose text has changed since then is cloned with its first text.

---@class cc.Node
local Node = cc.Node

---A copy of the node and its descendants, with no parent and no actions.
---@return any
function Node:clone()
    local copy = self:createCloneInstance_()
    copy:copyProperties_(self)
    copy:copySpecialPeerVal_(self)
    copy:copyClonedWidgetChildren_(self)
    return copy
end

---Step 1: a blank node of the same kind, for the few kinds that quick knows.
---@return cc.Node
function Node:createCloneInstance_()
    local kind = tolua.type(self)
    if kind == "cc.Sprite" then
        return cc.Sprite:create()
    elseif kind == "ccui.Scale9Sprite" then
        return ccui.Scale9Sprite:create()
    elseif kind == "cc.LayerColor" then
        local color = self:getColor()
        return cc.LayerColor:create(cc.c4b(color.r, color.g, color.b, self:getOpacity()))
    elseif kind ~= "cc.Node" then
        print("WARING! treat " .. kind .. " as cc.Node")
    end
    return display.newNode()
end

local COPIED_PROPERTIES = {
    "LocalZOrder",
    "Tag",
    "Name",
    "ContentSize",
    "Position",
    "AnchorPoint",
    "ScaleX",
    "ScaleY",
    "RotationSkewX",
    "RotationSkewY",
    "Color",
    "Opacity",
}

---Step 2: what every node has.
---@param original cc.Node
function Node:copyProperties_(original)
    self:setVisible(original:isVisible())
    self:setTouchEnabled(original:isTouchEnabled())
    for _, property in ipairs(COPIED_PROPERTIES) do
        self["set" .. property](self, original["get" .. property](original))
    end
    if self.isFlippedX and original.isFlippedX then
        self:setFlippedX(original:isFlippedX())
        self:setFlippedY(original:isFlippedY())
    end
    self:copySpecialProperties_(original)
end

---The end of step 2: the picture, and the Lua fields. Functions among those fields are shared, so
---a closure that refers to the original still does.
---@param original cc.Node
function Node:copySpecialProperties_(original)
    local kind = tolua.type(self)
    if kind == "cc.Sprite" then
        self:setSpriteFrame(original:getSpriteFrame())
    elseif kind == "ccui.Scale9Sprite" then
        self:setSpriteFrame(original:getSprite():getSpriteFrame())
    elseif kind == "cc.LayerColor" then
        self:setTouchEnabled(false)
    end

    local fields = tolua.getpeer(original)
    if fields then
        tolua.setpeer(self, clone(fields))
    end
end

---Step 3: the Lua field `name`, which `cc.uiloader` searches by.
---@param original cc.Node
function Node:copySpecialPeerVal_(original)
    self.name = original.name or self.name
end

---@param node cc.Node
---@return boolean
local function isInSystemFont(node)
    return tolua.type(node) == "cc.Label"
        and not cc.FileUtils:getInstance():isFileExist(node:getSystemFontName())
end

---The engine draws a system font in a hidden child, which is cloned like any other. So a cloned
---Label looks right, but is a plain Node without `setString`. This stands in for that child.
---@param label cc.Node
---@return cc.Node
local function textOf(label)
    local text = display.newTTFLabel({
        text = label:getString(),
        font = label:getSystemFontName(),
        size = label:getSystemFontSize(),
        color = label:getTextColor(),
        dimensions = label:getDimensions(),
        align = label:getHorizontalAlignment(),
        valign = label:getVerticalAlignment(),
    })
    return text:align(display.LEFT_BOTTOM, 0, 0)
end

---Step 4: the children.
---@param original cc.Node
function Node:copyClonedWidgetChildren_(original)
    for _, child in ipairs(original:getChildren()) do
        self:addChild(child:clone())
    end
    if isInSystemFont(original) then
        self:addChild(textOf(original))
    end
end
