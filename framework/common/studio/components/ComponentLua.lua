-- `cc.ComponentLua`: a component whose `onEnter`, `onExit` and `update` are in a script's table.

local engine = require("moonlens.studio.engine")
local files = require("moonlens.studio.files")
local host = require("moonlens.studio.host")
local warn = require("moonlens.host").warn

local ComponentLua = {}

---@type table<userdata, { script: table, timer: integer? }>
local states = require("moonlens.studio.states")(function()
    return { script = {} }
end)

---@param component cc.Ref
---@param name string
---@param ... any
local function tell(component, name, ...)
    local method = states[component].script[name]
    if type(method) == "function" then
        engine.callScript(method, component, ...)
    end
end

---@param component cc.Ref
---@param isUpdated boolean
local function setUpdated(component, isUpdated)
    local state, scheduler = states[component], engine.getScheduler(engine.getInstance(cc.Director))
    if state.timer then
        engine.unscheduleScriptEntry(scheduler, state.timer)
    end
    local function update(dt)
        if not tolua.isnull(component) then
            tell(component, "update", dt)
        end
    end
    state.timer = isUpdated and engine.scheduleScriptFunc(scheduler, update, 0, false) or nil
end

---@param component cc.Ref?
---@param event string
local function respond(component, event)
    if not component then
        return
    elseif event == "add" then
        setUpdated(component, engine.isRunning(engine.getOwner(component)))
    else
        setUpdated(component, event == "enter")
    end
    if event == "enter" or event == "exit" then
        tell(component, event == "enter" and "onEnter" or "onExit")
    end
end

---@param name string of a script that returns a table
---@return cc.Ref
function ComponentLua.create(_, name)
    local component = host.newComponent(cc.ComponentLua, "", respond)
    local source = engine.getDataFromFile(engine.getInstance(cc.FileUtils), name)
    if not source then
        warn("cc.ComponentLua finds no script named " .. name)
        return component
    end
    local chunk, problem = loadstring(source, "@" .. files.fullPath(name):gsub("^/", ""))
    local script = chunk and chunk()
    if type(script) ~= "table" then
        warn(problem or name .. " should return a table, for cc.ComponentLua to use")
        return component
    end
    states[component].script = script
    -- As in the original, the script's fields go into the class, so all components share them.
    for key, value in pairs(script) do
        rawset(getmetatable(component), key, value)
    end
    return component
end

ComponentLua.new = ComponentLua.create

---@return table
function ComponentLua:getScriptObject()
    return states[self].script
end

return ComponentLua
