-- The switches that a project sets as globals in its config.lua.

local settings = {}

local DEFAULTS = {
    DEBUG = 0,
    DEBUG_FPS = false,
    DEBUG_MEM = false,
    LOAD_SHORTCODES_API = true,
    LOAD_DEPRECATED_API = false,
    DISABLE_DEPRECATED_WARNING = false,
    USE_DEPRECATED_EVENT_ARGUMENTS = false,
}

local MEMORY_REPORT_SECONDS = 10

local function reportMemory()
    printInfo("LUA VM MEMORY USED: %0.2f KB", collectgarbage("count"))
    printInfo("%s", cc.Director:getInstance():getTextureCache():getCachedTextureInfo())
    printInfo(string.rep("-", 51))
end

---Gives each switch that is unset, or set to the wrong type, its default.
function settings.fillIn()
    for name, default in pairs(DEFAULTS) do
        if type(rawget(_G, name)) ~= type(default) then
            rawset(_G, name, default)
        end
    end
end

---Acts on the project's switches and screen size.
function settings.apply()
    settings.fillIn()
    require("framework.display.screen").configure()

    local director = cc.Director:getInstance()
    director:setDisplayStats(DEBUG_FPS)
    if DEBUG_MEM then
        local interval = rawget(_G, "DEBUG_MEM_INTERVAL") or MEMORY_REPORT_SECONDS
        director:getScheduler():scheduleScriptFunc(reportMemory, interval, false)
    end
end

return settings
