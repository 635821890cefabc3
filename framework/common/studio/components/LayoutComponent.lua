-- `ccui.LayoutComponent`: a script's view of the rule in studio/layout.lua.

local engine = require("moonlens.studio.engine")
local layout = require("moonlens.studio.layout")

local LayoutComponent = { create = layout.newComponent, refreshLayout = layout.refresh }

local rules, LENGTHS = layout.rules, layout.LENGTHS

---@param node cc.Node
---@return cc.Ref
function LayoutComponent.bindLayoutComponent(_, node)
    return layout.bind(node)
end

---@param component cc.Ref
---@return cc.Node
local function ownerOf(component)
    return engine.getOwner(component) or error("this layout component belongs to no node", 0)
end

---@param component cc.Ref
---@param axis "x"|"y"
---@return number? room the size of the node's parent, if it has one
local function roomOf(component, axis)
    local owner = engine.getOwner(component)
    local parent = owner and engine.getParent(owner)
    return parent and engine.getContentSize(parent)[LENGTHS[axis]]
end

---Makes the margins say where the node is now.
---@param component cc.Ref
---@param axis "x"|"y"
local function measureMargins(component, axis)
    local rule, room = rules[component][axis], roomOf(component, axis)
    if room then
        local size = LayoutComponent.getSize(component)[LENGTHS[axis]]
        local anchor = LayoutComponent.getAnchorPosition(component)[axis]
        rule.before = LayoutComponent.getPosition(component)[axis] - anchor * size
        rule.after = room - rule.before - size
    end
end

---@param component cc.Ref
---@param axis "x"|"y"
---@param coordinate number
local function move(component, axis, coordinate)
    local position = LayoutComponent.getPosition(component)
    position[axis] = coordinate
    engine.setPosition(ownerOf(component), position)
    measureMargins(component, axis)
end

---@param component cc.Ref
---@param axis "x"|"y"
---@param length number
local function resize(component, axis, length)
    local size = LayoutComponent.getSize(component)
    size[LENGTHS[axis]] = length
    engine.setContentSize(ownerOf(component), size)
    measureMargins(component, axis)
end

---@param rule LayoutAxis
---@return boolean
local function followsShare(rule)
    return rule.isPlacedByShare or rule.edge == layout.BOTH
end

---Defines the members of one axis.
---@param axis "x"|"y"
---@param words table<string, string> what their names call the axis, its size, and its edges
local function defineAxis(axis, words)
    ---In the two names, `$size` and the like stand for `words`. A dot ends such a word.
    ---@param getter string
    ---@param setter string
    ---@param field string
    ---@param react fun(component: cc.Ref, rule: LayoutAxis)?
    local function property(getter, setter, field, react)
        LayoutComponent[getter:gsub("%$(%l+)%.?", words)] = function(self)
            return rules[self][axis][field]
        end
        LayoutComponent[setter:gsub("%$(%l+)%.?", words)] = function(self, value)
            local rule = rules[self][axis]
            local isNumber = type(rule[field]) == "number"
            if isNumber and not tonumber(value) then
                error("invalid arguments in a function of 'ccui.LayoutComponent'", 0)
            end
            rule[field] = isNumber and tonumber(value) or value == true
            if react then
                react(self, rule)
            end
        end
    end

    property("get$first.Margin", "set$first.Margin", "before")
    property("get$last.Margin", "set$last.Margin", "after")

    -- A pin and a share of the position exclude each other, and so do the two ways to be sized.
    property("get$way.Edge", "set$way.Edge", "edge", function(_, rule)
        rule.isPlacedByShare = rule.isPlacedByShare and rule.edge == layout.UNPINNED
    end)
    local placed = "PositionPercent$axis.Enabled"
    property("is" .. placed, "set" .. placed, "isPlacedByShare", function(_, rule)
        rule.edge = rule.isPlacedByShare and layout.UNPINNED or rule.edge
    end)
    local sized = "Percent$size.Enabled"
    property("is" .. sized, "set" .. sized, "isSizedByShare", function(_, rule)
        rule.stretches = rule.stretches and not rule.isSizedByShare
    end)
    property("isStretch$size.Enabled", "setStretch$size.Enabled", "stretches", function(_, rule)
        rule.isSizedByShare = rule.isSizedByShare and not rule.stretches
    end)

    property("getPositionPercent$axis", "setPositionPercent$axis", "place", function(self, rule)
        local room = roomOf(self, axis)
        if room and followsShare(rule) then
            move(self, axis, room * rule.place)
        end
    end)
    property("getPercent$size", "setPercent$size", "size", function(self, rule)
        local room = roomOf(self, axis)
        if room and rule.isSizedByShare then
            resize(self, axis, room * rule.size)
        end
    end)

    LayoutComponent["getSize" .. words.size] = function(self)
        return LayoutComponent.getSize(self)[LENGTHS[axis]]
    end
    LayoutComponent["setSize" .. words.size] = function(self, length)
        local rule, room = rules[self][axis], roomOf(self, axis)
        if room then
            rule.size = room == 0 and 0 or length / room
        end
        resize(self, axis, room == 0 and rule.isSizedByShare and 0 or length)
    end
end

defineAxis("x", { axis = "X", size = "Width", way = "Horizontal", first = "Left", last = "Right" })
defineAxis("y", { axis = "Y", size = "Height", way = "Vertical", first = "Bottom", last = "Top" })

---@return cc.Point
function LayoutComponent:getPosition()
    local x, y = engine.getPosition(ownerOf(self))
    return { x = x, y = y }
end

---@param position cc.Point
function LayoutComponent:setPosition(position)
    for axis in pairs(LENGTHS) do
        local rule, room = rules[self][axis], roomOf(self, axis)
        if room then
            rule.place = room == 0 and 0 or position[axis] / room
        end
        move(self, axis, room == 0 and followsShare(rule) and 0 or position[axis])
    end
end

---@return cc.Point
function LayoutComponent:getAnchorPosition()
    return engine.getAnchorPoint(ownerOf(self))
end

---Changes the anchor, and leaves the node where it shows.
---@param anchor cc.Point
function LayoutComponent:setAnchorPosition(anchor)
    local owner, position = ownerOf(self), LayoutComponent.getPosition(self)
    local before = engine.getBoundingBox(owner)
    engine.setAnchorPoint(owner, anchor)
    local after = engine.getBoundingBox(owner)
    position.x, position.y = position.x + before.x - after.x, position.y + before.y - after.y
    LayoutComponent.setPosition(self, position)
end

---@return cc.Size
function LayoutComponent:getSize()
    return engine.getContentSize(ownerOf(self))
end

---@param size cc.Size
function LayoutComponent:setSize(size)
    LayoutComponent.setSizeWidth(self, size.width)
    LayoutComponent.setSizeHeight(self, size.height)
end

---@return cc.Point
function LayoutComponent:getPercentContentSize()
    return { x = rules[self].x.size, y = rules[self].y.size }
end

---@param shares cc.Point
function LayoutComponent:setPercentContentSize(shares)
    LayoutComponent.setPercentWidth(self, shares.x)
    LayoutComponent.setPercentHeight(self, shares.y)
end

---@return boolean
function LayoutComponent:getUsingPercentContentSize()
    return rules[self].x.isSizedByShare and rules[self].y.isSizedByShare
end

---@param isUsed boolean
function LayoutComponent:setUsingPercentContentSize(isUsed)
    rules[self].x.isSizedByShare, rules[self].y.isSizedByShare = isUsed, isUsed
end

---@param isActive boolean
function LayoutComponent:setActiveEnabled(isActive)
    rules[self].isActive = isActive
end

---@param usesOnlyShares boolean
function LayoutComponent:setPercentOnlyEnabled(usesOnlyShares)
    rules[self].usesOnlyShares = usesOnlyShares
end

return LayoutComponent
