-- Before 3.3 the engine's modules had no folder: `require("extern")`. Such a name is tried last,
-- so that a project's own module of that name wins.

local MODULES = {
    AudioEngine = "cocos.cocosdenshion.AudioEngine",
    ExtensionConstants = "cocos.extension.ExtensionConstants",
    GuiConstants = "cocos.ui.GuiConstants",
    Opengl = "cocos.cocos2d.OpenglConstants",
    bitExtend = "bit",
    extern = "cocos.cocos2d.oldExtern",
    json = "cocos.cocos2d.json",
}

---A `package.loaders` entry.
---@param name string
---@return function?
local function findMoved(name)
    local current = MODULES[name:gsub("%.lua$", ""):gsub("^cocos[./]%w+[./]", "")]
    return current and function()
        return require(current)
    end
end

table.insert(package.loaders, findMoved)

-- `Cocos2d` began by requiring `CocoStudio`, and that required `extern`. So most programs of that
-- time have the older `class` without asking for it.
local function loadOldEngine()
    return package.loaded["cocos.init"] or require("cocos.cocos2d.oldExtern")
end

package.preload.Cocos2d, package.preload.CocoStudio = loadOldEngine, loadOldEngine
