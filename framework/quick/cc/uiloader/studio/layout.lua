-- Turns an export of Studio's UI editor into nodes. The export is a tree of entries, each with a
-- `classname`, a flat table of `options`, and `children`.

local containers = require("framework.cc.uiloader.studio.containers")
local placement = require("framework.cc.uiloader.studio.placement")
local resources = require("framework.cc.uiloader.studio.resources")
local widgets = require("framework.cc.uiloader.studio.widgets")

local layout = {}

---@class StudioEntry
---@field classname string
---@field options table
---@field children StudioEntry[]?
---@field measuresFromCorner boolean? whether its children's positions do, as in Studio 2

local SIZE_IN_PERCENT = 1

-- A nine-slice parent draws its own pieces as children, and these must lie above them.
local ABOVE_SLICES = 3

---Works out the sizes that depend on the screen or on a parent, for a whole branch.
---@param entry StudioEntry
---@param parent table? the parent's options
local function resolveSizes(entry, parent)
    local options = entry.options
    if options.adaptScreen then
        options.width, options.height = display.width, display.height
    elseif options.sizeType == SIZE_IN_PERCENT and parent then
        options.width = parent.width * options.sizePercentX
        options.height = parent.height * options.sizePercentY
    end
    options.ZOrder = options.ZOrder or (parent and parent.scale9Enable and ABOVE_SLICES or 0)

    for _, child in ipairs(entry.children or {}) do
        resolveSizes(child, options)
    end
end

---@param node cc.Node
---@param options table
local function applyCommon(node, options)
    node.name, node.subChildren = options.name or "unknow node", {}
    node:zorder(options.ZOrder):rotation(options.rotation or 0)
    node:setTag(options.tag or 0)
    if options.skew then
        node:setSkewX(options.skew.x)
        node:setSkewY(options.skew.y)
    end
    node:setVisible(options.visible ~= false)
    node:setScaleX(node:getScaleX() * (options.scaleX or 1))
    node:setScaleY(node:getScaleY() * (options.scaleY or 1))

    if (options.flipX or options.flipY) and node.setFlippedX then
        node:setFlippedX(options.flipX or false)
        node:setFlippedY(options.flipY or false)
    end
end

---@param entry StudioEntry
---@param origin cc.Point Studio measures from the parent's anchor, and the engine from its corner
---@return cc.Node?
local function build(entry, origin)
    local options, children = entry.options, entry.children or {}
    local kind = containers[entry.classname] or { create = widgets[entry.classname] }
    if not kind.create then
        printInfo("CCSUILoader not support node:%s", tostring(entry.classname))
        return nil
    end

    options.x, options.y = (options.x or 0) + origin.x, (options.y or 0) + origin.y
    local node = kind.create(options)
    applyCommon(node, options)

    local size, anchor = node:getContentSize(), node:getAnchorPoint()
    if entry.classname == "Panel" and (options.adaptScreen or options.sizeType ~= 0) then
        placement.arrange(children, size)
    end

    if entry.measuresFromCorner then
        anchor = cc.p(0, 0)
    end
    for _, childEntry in ipairs(children) do
        local child = build(childEntry, cc.p(anchor.x * size.width, anchor.y * size.height))
        if child then
            local add = kind.add or node.addChild
            add(node, child)
            node.subChildren[child.name] = child
        end
    end
    if kind.finish then
        kind.finish(node)
    end
    return node
end

---@param document table
---@return cc.Node? root
---@return number? width
---@return number? height
function layout.build(document)
    local root = document.nodeTree or document.widgetTree
    if not root then
        printInfo("CCSUILoader - parserJson havn't found root node")
        return nil
    end

    for _, plist in ipairs(document.textures or {}) do
        resources.loadAtlas(plist)
    end
    resolveSizes(root)

    local node = build(root, cc.p(0, 0))
    if root.options.adaptScreen then
        return node, display.width, display.height
    end
    return node, document.designWidth, document.designHeight
end

return layout
