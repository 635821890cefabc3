-- The Lua half of Cocos Studio's runtime, which is mostly the triggers of its scene editor.
--
-- A trigger waits for some events, tests its conditions, and then performs its actions. The game
-- supplies the classes of those conditions and actions, and sends the events.

-- 2.x has no `ccs`.
if not ccs then
    return
end

require("cocos.cocostudio.StudioConstants")

local cjson = require("cjson")

---@param name string
---@param startIndex integer
---@param endIndex integer
---@return { name: string, startIndex: integer, endIndex: integer }
function ccs.AnimationInfo(name, startIndex, endIndex)
    local isValid = type(name) == "string" and tonumber(startIndex) and tonumber(endIndex)
    assert(isValid, "ccs.AnimationInfo() - invalid input parameters")
    return { name = name, startIndex = startIndex, endIndex = endIndex }
end

---@type table<string, fun(): table>
local makers = {}

---@param name string
---@param create fun(): table
function ccs.registerTriggerClass(name, create)
    makers[name] = create
end

---@param entries table[]?
---@return table[]
local function instantiate(entries)
    local parts = {}
    for index, entry in ipairs(entries or {}) do
        local problem = ("class named %s can not implement!"):format(tostring(entry.classname))
        parts[index] = assert(makers[entry.classname], problem)()
        parts[index]:serialize(entry)
        parts[index]:init()
    end
    return parts
end

---@class ccs.TriggerObj
---@field _vInt integer[] the events that it waits for
local Trigger = {}
Trigger.__index = Trigger
ccs.TriggerObj = Trigger

---@return ccs.TriggerObj
function Trigger.new()
    return setmetatable({ _id = 0, _enable = true, _cons = {}, _acts = {}, _vInt = {} }, Trigger)
end

---@param entry table
function Trigger:serialize(entry)
    self._id, self._cons, self._acts =
        entry.id, instantiate(entry.conditions), instantiate(entry.actions)
    for _, event in ipairs(entry.events or {}) do
        self._vInt[#self._vInt + 1] = event.id >= 0 and event.id or nil
    end
end

---@return boolean
function Trigger:detect()
    for _, condition in ipairs(self._enable and self._cons or {}) do
        if condition.detect and not condition:detect() then
            return false
        end
    end
    return true
end

function Trigger:done()
    for _, action in ipairs(self._enable and self._acts or {}) do
        if action.done then
            action:done()
        end
    end
end

function Trigger:removeAll()
    for _, parts in ipairs({ self._cons, self._acts }) do
        for _, part in ipairs(parts) do
            part:removeAll()
        end
    end
    self._cons, self._acts = {}, {}
end

---@param enabled boolean
function Trigger:setEnable(enabled)
    self._enable = enabled
end

---@return integer
function Trigger:getId()
    return self._id
end

---@return integer[]
function Trigger:getEvents()
    return self._vInt
end

---@class ccs.TriggerMng
---@field _triggerObjs table<integer, ccs.TriggerObj>
local Triggers = {}
Triggers.__index = Triggers
ccs.TriggerMng = Triggers

---@return ccs.TriggerMng
function Triggers.getInstance()
    Triggers._instance = Triggers._instance
        or setmetatable({ _eventTriggers = {}, _triggerObjs = {} }, Triggers)
    return Triggers._instance
end

function Triggers.destroyInstance()
    Triggers.getInstance():removeAll()
    Triggers._instance = nil
end

---@return string
function Triggers.triggerMngVersion()
    return "1.0.0.0"
end

---@param json string
function Triggers:parse(json)
    for _, entry in ipairs(cjson.decode(json) or {}) do
        local trigger = Trigger.new()
        trigger:serialize(entry)
        self._triggerObjs[trigger:getId()] = trigger
        for _, event in ipairs(trigger:getEvents()) do
            self:add(event, trigger)
        end
    end
end

---@param event integer
---@param trigger ccs.TriggerObj
function Triggers:add(event, trigger)
    self._eventTriggers[event] = self._eventTriggers[event] or {}
    table.insert(self._eventTriggers[event], trigger)
end

---@param event integer
---@return ccs.TriggerObj[]?
function Triggers:get(event)
    return self._eventTriggers[event]
end

---@param id integer
---@return ccs.TriggerObj?
function Triggers:getTriggerObj(id)
    return self._triggerObjs[id]
end

function Triggers:removeAll()
    for _, trigger in pairs(self._triggerObjs) do
        trigger:removeAll()
    end
    self._eventTriggers = {}
end

---@param event integer
function ccs.sendTriggerEvent(event)
    for _, trigger in ipairs(Triggers.getInstance():get(event) or {}) do
        if trigger:detect() then
            trigger:done()
        end
    end
end

---`SceneReader` calls this with a scene's triggers.
---@param _ integer
---@param json string
function _G.__onParseConfig(_, json)
    Triggers.getInstance():parse(json)
end
