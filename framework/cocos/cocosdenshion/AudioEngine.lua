-- The global `AudioEngine`: `cc.SimpleAudioEngine`'s methods as plain functions.

AudioEngine = {}

---@return cc.SimpleAudioEngine
function AudioEngine.getInstance()
    return cc.SimpleAudioEngine:getInstance()
end

function AudioEngine.destroyInstance()
    cc.SimpleAudioEngine:destroyInstance()
end

---@param method string
---@param count integer how many arguments are passed on
---@param ... any
---@return any
local function call(method, count, ...)
    local engine = AudioEngine.getInstance()
    return engine[method](engine, unpack({ ... }, 1, count))
end

---Makes functions that return what their method does.
---@param count integer
---@param methods string separated by white space
local function ask(count, methods)
    for method in methods:gmatch("%a+") do
        AudioEngine[method] = function(...)
            return call(method, count, ...)
        end
    end
end

---Makes functions that return nothing, though their methods return the engine.
---@param count integer
---@param methods string separated by white space
local function tell(count, methods)
    for method in methods:gmatch("%a+") do
        AudioEngine[method] = function(...)
            call(method, count, ...)
        end
    end
end

ask(0, "isMusicPlaying willPlayMusic getMusicVolume getEffectsVolume")
ask(2, "playEffect")
tell(0, "pauseMusic resumeMusic rewindMusic pauseAllEffects resumeAllEffects stopAllEffects")
tell(1, "preloadMusic stopMusic setMusicVolume")
tell(1, "preloadEffect unloadEffect pauseEffect resumeEffect stopEffect setEffectsVolume")
tell(2, "playMusic")

return AudioEngine
