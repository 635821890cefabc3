-- `ccs.ActionManagerEx`, or 2.x's `ActionManager`: the animations of the layouts that `GUIReader`
-- has loaded. They are kept by the file's own name, so they move the copy that was loaded last.

local ActionObject = require("moonlens.studio.ActionObject")
local classes = require("moonlens.studio.classes")
local engine = require("moonlens.studio.engine")
local files = require("moonlens.studio.files")
local host = require("moonlens.studio.host")

local ActionManager = {}

---Each is retained.
---@type table<string, cc.Ref[]>
local animations = {}

---@param name string
---@return string
local function leafOf(name)
    return (select(2, files.split(name)))
end

---@param file string
local function release(file)
    for _, animation in ipairs(animations[file] or {}) do
        if not tolua.isnull(animation) then
            engine.release(animation)
        end
    end
    animations[file] = nil
end

---@param name string
---@param saved StudioFields
---@param root ccui.Widget
function ActionManager.register(name, saved, root)
    local list = {}
    for index, entry in ipairs(saved:objects("actionlist")) do
        list[index] = ActionObject.load(entry, root)
    end
    for _, animation in ipairs(list) do
        engine.retain(animation)
    end
    release(leafOf(name))
    animations[leafOf(name)] = list
end

---@return cc.Ref
function ActionManager.getInstance()
    return host.singleton(classes.ActionManagerEx)
end

ActionManager.shareManager, ActionManager.new = ActionManager.getInstance, ActionManager.getInstance

function ActionManager.releaseActions()
    for file, list in pairs(animations) do
        for _, animation in ipairs(list) do
            ActionObject.stop(animation)
        end
        release(file)
    end
end

ActionManager.destroyInstance = ActionManager.releaseActions
ActionManager.purge = ActionManager.releaseActions

---@return integer version which the original gives for every JSON file
function ActionManager.getStudioVersionNumber()
    return 1600
end

---@param file string
---@param name string
---@return cc.Ref?
function ActionManager.getActionByName(_, file, name)
    for _, animation in ipairs(animations[leafOf(file)] or {}) do
        if ActionObject.getName(animation) == name then
            return animation
        end
    end
    return nil
end

---@param file string
---@param name string
---@param onEnd cc.Action? a `cc.CallFunc`
---@return cc.Ref?
function ActionManager:playActionByName(file, name, onEnd)
    local animation = ActionManager.getActionByName(self, file, name)
    if animation then
        ActionObject.play(animation, onEnd)
    end
    return animation
end

---@param file string
---@param name string
---@return cc.Ref?
function ActionManager:stopActionByName(file, name)
    local animation = ActionManager.getActionByName(self, file, name)
    if animation then
        ActionObject.stop(animation)
    end
    return animation
end

return ActionManager
