-- Gives Cocos Studio's classes the members that are written in Lua. Each loads its module when it
-- is first called, so that a program which uses none of this compiles none of it.

local require, select, type = require, select, type
local isnull, typeOf = tolua.isnull, tolua.type

---As in the engine, a method with nothing to say returns its object.
---@param self any
---@param ... any
---@return any ...
local function answer(self, ...)
    if select("#", ...) == 0 then
        return self
    end
    return ...
end

---@param class table a native class
---@param module string
---@param name string
local function forward(class, module, name)
    class[name] = function(self, ...)
        if type(self) ~= "table" and type(self) ~= "userdata" then
            local problem = "error in function '%s'.\n     argument #1 is '%s'; '%s' expected.\n"
            error(problem:format(name, typeOf(self), typeOf(class)), 2)
        elseif type(self) == "userdata" and isnull(self) then
            error(("invalid 'cobj' in function '%s'"):format(name), 2)
        end
        return answer(self, require("moonlens.studio." .. module)[name](self, ...))
    end
end

---These go on saying that they are not supported. Only C++ and the editor have a use for them.
local LACKING = {
    addActionNode = true,
    bindCallback = true,
    createActionWithFlatBuffersForSimulator = true,
    createNodeWithFlatBuffersForSimulator = true,
    initWithDictionary = true,
    removeActionNode = true,
    setTarget = true,
}

---@param class table? a native class, if the dialect has it
---@param module string
---@param names string[]? all of the class's own, if left out
local function provide(class, module, names)
    if class and names then
        for _, name in ipairs(names) do
            forward(class, module, name)
        end
    elseif class then
        for name, member in pairs(getmetatable(class)) do
            -- A base's `create` is of no use to a class on it.
            local isInherited = name ~= "create" and tolua.getcfunction(class, name)
            if type(member) == "function" and not isInherited and not LACKING[name] then
                forward(class, module, name)
            end
        end
    end
end

local classes = require("moonlens.studio.classes")

provide(classes.GUIReader, "GUIReader")
provide(classes.SceneReader, "SceneReader")
provide(classes.ActionManagerEx, "ActionManagerEx")
provide(classes.ActionObject, "ActionObject")
provide(classes.ComAttribute, "components.ComAttribute")
provide(classes.ComAudio, "components.ComAudio")
provide(classes.ComController, "components.ComController")
provide(classes.ComRender, "components.ComRender")

if not classes.isVersion2 then
    provide(cc.CSLoader, "CSLoader")
    provide(ccs.ActionTimelineCache, "ActionTimelineCache")
    provide(cc.ComponentLua, "components.ComponentLua")
    provide(ccui.LayoutComponent, "components.LayoutComponent")
    provide(ccui.Helper, "Helper", { "doLayout", "changeLayoutSystemActiveState" })
    local skeletonMembers = { "addSkinGroup", "changeSkins", "getAllSubBonesMap", "getBoneNode" }
    provide(ccs.SkeletonNode, "SkeletonNode", skeletonMembers)
end
