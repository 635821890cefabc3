-- One widget's part in an animation of Studio 1.6: a track of keys for each of its properties.
-- It is played by ordinary actions, one from each key to the next.

local engine = require("moonlens.studio.engine")

local tracks = {}

---@class StudioTrack
---@field keys StudioFields[]
---@field change fun(seconds: number, key: StudioFields, from: StudioFields?): cc.Action

---Each property, with the field by which a key is known to have it.
local PROPERTIES = {
    {
        field = "positionx",
        change = function(seconds, key)
            local position = { x = key:number("positionx"), y = key:number("positiony") }
            return engine.create(cc.MoveTo, seconds, position)
        end,
    },
    {
        field = "scalex",
        change = function(seconds, key)
            return engine.create(cc.ScaleTo, seconds, key:number("scalex"), key:number("scaley"))
        end,
    },
    {
        field = "rotation",
        change = function(seconds, key, from)
            local angle = key:number("rotation")
            if from then
                return engine.create(cc.RotateBy, seconds, angle - from:number("rotation"))
            end
            return engine.create(cc.RotateTo, seconds, angle)
        end,
    },
    {
        field = "opacity",
        change = function(seconds, key)
            return engine.create(cc.FadeTo, seconds, key:number("opacity"))
        end,
    },
    {
        field = "colorr",
        change = function(seconds, key)
            local red, green, blue =
                key:number("colorr"), key:number("colorg"), key:number("colorb")
            return engine.create(cc.TintTo, seconds, red, green, blue)
        end,
    },
}

local CUSTOM_EASING = -1

---The classes of the curves, by Studio's numbers for them.
---@type string[]
local EASINGS = {}
for family in
    ([[Sine QuadraticAction CubicAction QuarticAction QuinticAction Exponential CircleAction
    Elastic Back Bounce]]):gmatch("%a+")
do
    for _, side in ipairs({ "In", "Out", "InOut" }) do
        EASINGS[#EASINGS + 1] = "Ease" .. family .. side
    end
end
-- The original slips here.
EASINGS[11] = "EaseQuadraticActionOut"

---@param track StudioTrack
---@param seconds number
---@param key StudioFields
---@param from StudioFields?
---@return cc.Action
local function actionTo(track, seconds, key, from)
    local action, curve = track.change(seconds, key, from), key:number("tweenType")
    local points = key:list("tweenParameter")
    if curve == CUSTOM_EASING and #points >= 4 and cc.EaseBezierAction then
        action = engine.create(cc.EaseBezierAction, action)
        engine.setBezierParamer(action, unpack(points, 1, 4))
    elseif EASINGS[curve] and cc[EASINGS[curve]] then
        action = engine.create(cc[EASINGS[curve]], action)
    end
    return action
end

---@param keys StudioFields[]
---@return StudioTrack[]
function tracks.of(keys)
    local list = {}
    for _, property in ipairs(PROPERTIES) do
        local track = { keys = {}, change = property.change }
        for _, key in ipairs(keys) do
            track.keys[#track.keys + 1] = key:has(property.field) and key or nil
        end
        list[#list + 1] = #track.keys > 0 and track or nil
    end
    return list
end

---@param list StudioTrack[]
---@return number frames from the first key to the last
function tracks.length(list)
    local first, last = math.huge, -math.huge
    for _, track in ipairs(list) do
        first = math.min(first, track.keys[1]:number("frameid"))
        last = math.max(last, track.keys[#track.keys]:number("frameid"))
    end
    return math.max(last - first, 0)
end

---As in the original, a track starts at once, however late its first key is.
---@param list StudioTrack[]
---@param unit number the seconds in a frame
---@return cc.Action?
function tracks.action(list, unit)
    local whole
    for _, track in ipairs(list) do
        local keys = track.keys
        local sequence = #keys == 1 and actionTo(track, 0, keys[1]) or nil
        for index = 2, #keys do
            local frames = keys[index]:number("frameid") - keys[index - 1]:number("frameid")
            local step = actionTo(track, frames * unit, keys[index])
            sequence = sequence and engine.createWithTwoActions(cc.Sequence, sequence, step) or step
        end
        whole = whole and engine.createWithTwoActions(cc.Spawn, whole, sequence) or sequence
    end
    return whole
end

---@param node cc.Node
---@param action cc.Action
---@param share number
local function perform(node, action, share)
    engine.startWithTarget(action, node)
    engine.update(action, share)
end

---Puts a node as it is at one moment. After a track's last key, the track leaves it alone.
---@param list StudioTrack[]
---@param node cc.Node
---@param frame number
function tracks.show(list, node, frame)
    for _, track in ipairs(list) do
        for index, key in ipairs(track.keys) do
            local from, finish = track.keys[index - 1], key:number("frameid")
            if finish > frame and from then
                local start = from:number("frameid")
                perform(node, actionTo(track, 1, from), 1)
                perform(node, actionTo(track, 1, key, from), (frame - start) / (finish - start))
                break
            elseif finish >= frame then
                perform(node, actionTo(track, 1, key), 1)
                break
            end
        end
    end
end

return tracks
