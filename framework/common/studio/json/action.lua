-- Turns an export of Studio 1.6's animation editor into an `ActionTimeline`.

local Fields = require("moonlens.studio.json.Fields")
local engine = require("moonlens.studio.engine")
local files = require("moonlens.studio.files")
local settings = require("moonlens.studio.json.settings")

---@param prefix string
---@return fun(frame: cc.Ref, key: StudioFields)
local function byAxis(prefix)
    return function(frame, key)
        engine[prefix .. "X"](frame, key:number("x"))
        engine[prefix .. "Y"](frame, key:number("y"))
    end
end

---By the class of the frame.
---@type table<string, fun(frame: cc.Ref, key: StudioFields)>
local FILLERS = {
    PositionFrame = byAxis("set"),
    ScaleFrame = byAxis("setScale"),
    SkewFrame = byAxis("setSkew"),
    RotationSkewFrame = byAxis("setSkew"),
}

function FILLERS.RotationFrame(frame, key)
    engine.setRotation(frame, key:number("rotation"))
end

function FILLERS.AnchorPointFrame(frame, key)
    engine.setAnchorPoint(frame, { x = key:number("x"), y = key:number("y") })
end

function FILLERS.ColorFrame(frame, key)
    engine.setColor(
        frame,
        { r = key:number("red"), g = key:number("green"), b = key:number("blue") }
    )
    engine.setAlpha(frame, key:number("alpha", 255))
end

function FILLERS.VisibleFrame(frame, key)
    engine.setVisible(frame, key:flag("value"))
end

function FILLERS.ZOrderFrame(frame, key)
    engine.setZOrder(frame, key:number("value"))
end

function FILLERS.EventFrame(frame, key)
    engine.setEvent(frame, key:text("value"))
end

function FILLERS.TextureFrame(frame, key)
    local name = key:text("value")
    local isFile = name ~= "" and not files.frame(name)
    engine.setTextureName(frame, isFile and settings.loaderFolder .. name or name)
end

function FILLERS.InnerActionFrame(frame, key)
    engine.setInnerActionType(frame, key:number("innerActionType"))
    engine.setStartFrameIndex(frame, key:number("startFrame"))
end

---@param entry StudioFields
---@param class string
---@return cc.Ref
local function buildTimeline(entry, class)
    local timeline = engine.create(ccs.Timeline)
    engine.setActionTag(timeline, entry:number("actionTag"))
    for _, key in ipairs(entry:objects("frames")) do
        local frame = engine.create(ccs[class])
        engine.setFrameIndex(frame, key:number("frameIndex"))
        engine.setTween(frame, key:flag("tween"))
        FILLERS[class](frame, key)
        engine.addFrame(timeline, frame)
    end
    return timeline
end

---@param raw table
---@return cc.Action
return function(raw)
    local saved, action = Fields.of(raw):object("action"), engine.create(ccs.ActionTimeline)
    engine.setDuration(action, saved:number("duration"))
    engine.setTimeSpeed(action, saved:number("speed", 1))
    for _, entry in ipairs(saved:objects("timelines")) do
        local class = entry:text("frameType"):gsub("^AnchorFrame$", "AnchorPointFrame")
        if FILLERS[class] then
            engine.addTimeline(action, buildTimeline(entry, class))
        end
    end
    return action
end
