-- What every node of Studio 2 has. The fields are named in crates/formats/src/studio/schema.rs.

local engine = require("moonlens.studio.engine")
local layout = require("moonlens.studio.layout")
local tree = require("moonlens.studio.tree")

local basics = {}

---@param node cc.Node
---@param options table
local function applyShared(node, options)
    engine.setName(node, options.name)
    engine.setTag(node, options.tag)
    engine.setContentSize(node, options.size)
    engine.setPosition(node, options.position)
    engine.setScaleX(node, options.scale.x)
    engine.setScaleY(node, options.scale.y)
    engine.setRotationSkewX(node, options.rotation.x)
    engine.setRotationSkewY(node, options.rotation.y)
    engine.setLocalZOrder(node, options.z)
    engine.setVisible(node, options.visible)
    engine.setCascadeColorEnabled(node, true)
    engine.setCascadeOpacityEnabled(node, true)
    engine.setColor(node, options.color)
    engine.setOpacity(node, options.opacity)

    tree.mark(node, options.actionTag, options.customProperty)
    if options.layout then
        layout.restore(node, options.layout)
    end
end

---@param node cc.Node
---@param options table
---@return cc.Node node
function basics.applyToNode(node, options)
    -- As in the original, a plain node that was centred keeps its anchor at its corner.
    if options.anchor.x ~= 0.5 or options.anchor.y ~= 0.5 then
        engine.setAnchorPoint(node, options.anchor)
    end
    applyShared(node, options)
    return node
end

---@param widget ccui.Widget
---@param options table
function basics.applyToWidget(widget, options)
    if engine.has(widget, "setLayoutComponentEnabled") then
        engine.setLayoutComponentEnabled(widget, true)
    end
    engine.ignoreContentAdaptWithSize(widget, false)
    applyShared(widget, options)
    engine.setAnchorPoint(widget, options.anchor)
    engine.setFlippedX(widget, options.flipX)
    engine.setFlippedY(widget, options.flipY)
    engine.setActionTag(widget, options.actionTag)
    engine.setTouchEnabled(widget, options.touchable)
    if engine.has(widget, "setCallbackName") then
        engine.setCallbackName(widget, options.callbackName)
        engine.setCallbackType(widget, options.callbackType)
    end
end

return basics
