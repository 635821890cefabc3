-- `ActionObject`: one animation of a layout from Studio 1.6.

local classes = require("moonlens.studio.classes")
local engine = require("moonlens.studio.engine")
local host = require("moonlens.studio.host")
local tracks = require("moonlens.studio.json.tracks")

local ActionObject = {}

---@class StudioAnimation
---@field name string
---@field loops boolean
---@field unit number the seconds in a frame
---@field time number
---@field length number in seconds
---@field parts { node: cc.Node, tracks: StudioTrack[] }[]
---@field running cc.Action[] each is retained
---@field timer integer?
---@field onEnd cc.Action? it is retained

---@type table<userdata, StudioAnimation>
local animations = require("moonlens.studio.states")(function()
    return { name = "", loops = false, unit = 0.1, time = 0, length = 0, parts = {}, running = {} }
end)

---@return cc.Ref
local function scheduler()
    return engine.getScheduler(engine.getInstance(cc.Director))
end

---@return cc.Ref
function ActionObject.new()
    return host.newObject(classes.ActionObject)
end

---@param saved StudioFields
---@param root ccui.Widget
---@return cc.Ref
function ActionObject.load(saved, root)
    local object = ActionObject.new()
    local animation = animations[object]
    animation.name, animation.loops = saved:text("name"), saved:flag("loop")
    animation.unit = saved:number("unittime")
    for _, entry in ipairs(saved:objects("actionnodelist")) do
        local node =
            engine.seekActionWidgetByActionTag(ccui.Helper, root, entry:number("ActionTag"))
        local list = tracks.of(entry:objects("actionframelist"))
        animation.length = math.max(animation.length, tracks.length(list) * animation.unit)
        animation.parts[#animation.parts + 1] = node and { node = node, tracks = list }
    end
    return object
end

for name, field in pairs({ Name = "name", Loop = "loops", UnitTime = "unit", CurrentTime = "time" }) do
    ActionObject["get" .. name] = function(self)
        return animations[self][field]
    end
    ActionObject["set" .. name] = function(self, value)
        animations[self][field] = value
    end
end

---@return number
function ActionObject:getTotalTime()
    return animations[self].length
end

-- In the original nothing ever sets the flag that this reads, and `pause` only clears it.
---@return boolean
function ActionObject.isPlaying()
    return false
end

function ActionObject.pause() end

---@param seconds number
function ActionObject:updateToFrameByTime(seconds)
    local animation = animations[self]
    animation.time = seconds
    for _, part in ipairs(animation.parts) do
        if not tolua.isnull(part.node) then
            tracks.show(part.tracks, part.node, seconds == 0 and 0 or seconds / animation.unit)
        end
    end
end

function ActionObject:stop()
    local animation = animations[self]
    for _, action in ipairs(animation.running) do
        engine.removeAction(engine.getActionManager(engine.getInstance(cc.Director)), action)
        engine.release(action)
    end
    if animation.timer then
        engine.unscheduleScriptEntry(scheduler(), animation.timer)
    end
    animation.running, animation.timer = {}, nil
end

---Ends a lap, once every part has. A part whose node has gone never does.
function ActionObject:simulationActionUpdate()
    local animation = animations[self]
    for _, action in ipairs(animation.running) do
        if not engine.isDone(action) then
            return
        end
    end
    ActionObject.stop(self)
    if animation.onEnd then
        engine.startWithTarget(animation.onEnd, engine.create(cc.Node))
        engine.execute(animation.onEnd)
    end
    if animation.loops then
        ActionObject.play(self)
    end
end

---@param onEnd cc.Action? a `cc.CallFunc` for the end of every lap, now and in later plays
function ActionObject:play(onEnd)
    local animation = animations[self]
    ActionObject.stop(self)
    ActionObject.updateToFrameByTime(self, 0)
    for _, part in ipairs(animation.parts) do
        local action = not tolua.isnull(part.node) and tracks.action(part.tracks, animation.unit)
        if action then
            engine.retain(action)
            engine.runAction(part.node, action)
            animation.running[#animation.running + 1] = action
        end
    end
    if onEnd then
        engine.retain(onEnd)
        if animation.onEnd then
            engine.release(animation.onEnd)
        end
        animation.onEnd = onEnd
    end
    animation.timer = engine.scheduleScriptFunc(scheduler(), function()
        if tolua.isnull(self) then
            ActionObject.stop(self)
        else
            ActionObject.simulationActionUpdate(self)
        end
    end, 0, false)
end

return ActionObject
