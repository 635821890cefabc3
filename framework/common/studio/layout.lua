-- How a node follows the size of its parent, as Studio 2's pins and percentages say.
--
-- The rule is the same across as up, so a node has one `Axis` for each. Nothing happens by itself:
-- the rule is applied when a script calls `ccui.Helper:doLayout` on the parent.

local engine = require("moonlens.studio.engine")
local host = require("moonlens.studio.host")
local tree = require("moonlens.studio.tree")

local layout = { isActive = true }

local COMPONENT = "__ui_layout"

---The edge that a node is pinned to. The first is the left or the bottom.
local UNPINNED, FIRST, LAST, BOTH = 0, 1, 2, 3

layout.UNPINNED, layout.BOTH = UNPINNED, BOTH

local EDGES =
    { LeftEdge = FIRST, BottomEdge = FIRST, RightEdge = LAST, TopEdge = LAST, BothEdge = BOTH }

---@class LayoutAxis
---@field edge integer
---@field before number the margin at the first edge
---@field after number the margin at the last edge
---@field place number the position, as a share of the parent
---@field size number the size, as a share of the parent
---@field isPlacedByShare boolean
---@field isSizedByShare boolean
---@field stretches boolean

---@return LayoutAxis
local function newAxis()
    return {
        edge = UNPINNED,
        before = 0,
        after = 0,
        place = 0,
        size = 0,
        isPlacedByShare = false,
        isSizedByShare = false,
        stretches = false,
    }
end

---By component.
---@type table<userdata, { x: LayoutAxis, y: LayoutAxis, isActive: boolean, usesOnlyShares: boolean }>
layout.rules = require("moonlens.studio.states")(function()
    return { x = newAxis(), y = newAxis(), isActive = true, usesOnlyShares = false }
end)

---What a size calls each axis.
layout.LENGTHS = { x = "width", y = "height" }

---@return cc.Ref
function layout.newComponent()
    return host.newComponent(ccui.LayoutComponent, COMPONENT)
end

---@param node cc.Node
---@return cc.Ref component which the node is given if it has none
function layout.bind(node)
    local component = engine.getComponent(node, COMPONENT)
    if not component then
        component = layout.newComponent()
        engine.addComponent(node, component)
    end
    return component
end

---Gives a node the rule that its file has for it.
---@param node cc.Node
---@param saved table
function layout.restore(node, saved)
    local rule = layout.rules[layout.bind(node)]
    local x, y = rule.x, rule.y
    x.edge, y.edge = EDGES[saved.horizontalEdge] or UNPINNED, EDGES[saved.verticalEdge] or UNPINNED
    x.before, x.after, y.before, y.after = saved.left, saved.right, saved.bottom, saved.top
    x.place, y.place, x.size, y.size =
        saved.shareX, saved.shareY, saved.shareWidth, saved.shareHeight
    x.stretches, y.stretches = saved.stretchesWidth, saved.stretchesHeight
    x.isPlacedByShare = saved.hasShareX and x.edge == UNPINNED
    y.isPlacedByShare = saved.hasShareY and y.edge == UNPINNED
    x.isSizedByShare = saved.hasShareWidth and not x.stretches
    y.isSizedByShare = saved.hasShareHeight and not y.stretches
end

---@param axis LayoutAxis
---@param room number the parent's size
---@param anchor number
---@param position number
---@param size number
---@param usesOnlyShares boolean
---@return number position
---@return number size
local function arrange(axis, room, anchor, position, size, usesOnlyShares)
    local edge, stretches = axis.edge, axis.stretches and not usesOnlyShares
    if usesOnlyShares and edge ~= UNPINNED then
        return position, size
    end

    if stretches and edge == BOTH then
        size = math.max(room - axis.before - axis.after, 0)
    elseif stretches or axis.isSizedByShare then
        size = room * axis.size
    end

    if edge == LAST then
        position = room - axis.after - (1 - anchor) * size
    elseif edge == FIRST or stretches then
        position = axis.before + anchor * size
    elseif edge == BOTH or axis.isPlacedByShare then
        position = room * axis.place
    end
    return position, size
end

---Applies a component's rule to its node, and then those of the node's children.
---@param component cc.Ref
function layout.refresh(component)
    local rule, node = layout.rules[component], engine.getOwner(component)
    local parent = rule.isActive and node and engine.getParent(node)
    if not parent then
        return
    end
    local room, anchor = engine.getContentSize(parent), engine.getAnchorPoint(node)
    local size, x, y = engine.getContentSize(node), engine.getPosition(node)
    x, size.width = arrange(rule.x, room.width, anchor.x, x, size.width, rule.usesOnlyShares)
    y, size.height = arrange(rule.y, room.height, anchor.y, y, size.height, rule.usesOnlyShares)
    engine.setPosition(node, x, y)
    engine.setContentSize(node, size)

    if tolua.iskindof(node, "ccui.PageView") then
        -- A page view places its pages itself.
        engine.forceDoLayout(node)
        for _, page in ipairs(tree.children(node)) do
            layout.refreshChildren(page)
        end
    else
        layout.refreshChildren(node)
    end
end

---A child that has no rule stops the search, even if its own children have some.
---@param parent cc.Node
function layout.refreshChildren(parent)
    for _, child in ipairs(layout.isActive and tree.children(parent) or {}) do
        local component = engine.getComponent(child, COMPONENT)
        if component then
            layout.refresh(component)
        end
    end
end

return layout
