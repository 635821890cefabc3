-- Turns a file of Studio 2 into an `ActionTimeline`.

local engine = require("moonlens.studio.engine")
local files = require("moonlens.studio.files")
local resources = require("moonlens.studio.csb.resources")

---@class StudioProperty
---@field class string of its frames, in `ccs`
---@field fill fun(frame: cc.Ref, key: table)
---@field isLinear boolean? whether the original ignores its easing

---@param class string
---@param setter string
---@return StudioProperty
local function whole(class, setter)
    return {
        class = class,
        fill = function(frame, key)
            engine[setter](frame, key.value)
        end,
    }
end

---@param class string
---@param setter string without its last letter, which names the axis
---@return StudioProperty
local function byAxis(class, setter)
    return {
        class = class,
        fill = function(frame, key)
            engine[setter .. "X"](frame, key.value.x)
            engine[setter .. "Y"](frame, key.value.y)
        end,
    }
end

---@type table<string, StudioProperty>
local PROPERTIES = {
    Position = whole("PositionFrame", "setPosition"),
    Scale = byAxis("ScaleFrame", "setScale"),
    RotationSkew = byAxis("RotationSkewFrame", "setSkew"),
    AnchorPoint = whole("AnchorPointFrame", "setAnchorPoint"),
    CColor = whole("ColorFrame", "setColor"),
    Alpha = whole("AlphaFrame", "setAlpha"),
    VisibleForFrame = whole("VisibleFrame", "setVisible"),
    ZOrder = whole("ZOrderFrame", "setZOrder"),
    FrameEvent = whole("EventFrame", "setEvent"),
    FileData = {
        class = "TextureFrame",
        fill = function(frame, key)
            local picture = key.value
            if picture.source == resources.FRAME then
                engine.setTextureName(frame, files.exists(picture.sheet) and picture.path or "")
            elseif resources.file(picture) then
                engine.setTextureName(frame, files.fullPath(picture.path))
            end
        end,
    },
    BlendFunc = {
        class = "BlendFuncFrame",
        fill = function(frame, key)
            engine.setBlendFunc(frame, key.value or engine.getBlendFunc(frame))
        end,
    },
    ActionValue = {
        class = "InnerActionFrame",
        fill = function(frame, key)
            engine.setInnerActionType(frame, key.mode)
            engine.setSingleFrameIndex(frame, key.singleFrame)
            engine.setEnterWithName(frame, true)
            engine.setAnimationName(frame, key.animation)
        end,
    },
}
PROPERTIES.Alpha.isLinear = true

---In Studio 2.0 an anchor jumps, and a colour carries the opacity.
local JUMPING_ANCHOR = {
    class = "AnchorPointFrame",
    fill = function(frame, key)
        engine.setAnchorPoint(frame, key.value)
        engine.setTween(frame, false)
    end,
}
local OPACITY_OF_COLOR = {
    class = "AlphaFrame",
    fill = function(frame, key)
        engine.setAlpha(frame, key.value.a)
    end,
}

---What each of Studio 2.0's timelines stands for.
---@type table<string, StudioProperty[]>
local FIRST_PROPERTIES = {
    PositionFrame = { PROPERTIES.Position },
    ScaleFrame = { PROPERTIES.Scale },
    RotationSkewFrame = { PROPERTIES.RotationSkew },
    AnchorPointFrame = { JUMPING_ANCHOR },
    ColorFrame = { PROPERTIES.CColor, OPACITY_OF_COLOR },
    VisibleFrame = { PROPERTIES.VisibleForFrame },
    ZOrderFrame = { PROPERTIES.ZOrder },
    EventFrame = { PROPERTIES.FrameEvent },
    TextureFrame = { PROPERTIES.FileData },
}

---@param frame cc.Ref
---@param easing { curve: integer, points: cc.Point[] }
local function ease(frame, easing)
    local numbers = {}
    for index, point in ipairs(easing.points) do
        numbers[2 * index - 1], numbers[2 * index] = point.x, point.y
    end
    engine.setTweenType(frame, easing.curve)
    engine.setEasingParams(frame, numbers)
end

---@param entry table
---@param property StudioProperty
---@return cc.Ref
local function buildTimeline(entry, property)
    local timeline = engine.create(ccs.Timeline)
    engine.setActionTag(timeline, entry.actionTag)
    for _, key in ipairs(entry.frames) do
        local frame = engine.create(ccs[property.class])
        engine.setFrameIndex(frame, key.index)
        engine.setTween(frame, key.tweens)
        if key.easing and not property.isLinear then
            ease(frame, key.easing)
        end
        property.fill(frame, key)
        engine.addFrame(timeline, frame)
    end
    return timeline
end

---The original sets a node's properties in the order of their names.
---@param entries table[]
local function sortByProperty(entries)
    for place, entry in ipairs(entries) do
        entry.place = place
    end
    table.sort(entries, function(one, other)
        if one.property ~= other.property then
            return one.property < other.property
        end
        return one.place < other.place
    end)
end

---@param document table
---@return cc.Action
return function(document)
    local action, entries = engine.create(ccs.ActionTimeline), document.action.timelines
    engine.setDuration(action, document.action.duration)
    engine.setTimeSpeed(action, document.action.speed)
    for _, animation in ipairs(document.animations or {}) do
        engine.addAnimationInfo(action, animation)
    end
    if document.version then
        sortByProperty(entries)
    end
    for _, entry in ipairs(entries) do
        local properties = FIRST_PROPERTIES[entry.property] or { PROPERTIES[entry.property] }
        for _, property in ipairs(properties) do
            engine.addTimeline(action, buildTimeline(entry, property))
        end
    end
    return action
end
