-- The global `AudioEngine`: `cc.SimpleAudioEngine`'s methods as plain functions.

AudioEngine = {}

---@return cc.SimpleAudioEngine
function AudioEngine.getInstance()
    return cc.SimpleAudioEngine:getInstance()
end

function AudioEngine.destroyInstance()
    cc.SimpleAudioEngine:destroyInstance()
end

---Makes a function of each method, which passes on just `count` arguments.
local function forward(count, methods)
    for method in string.gmatch(methods, "%a+") do
        AudioEngine[method] = function(...)
            local engine = AudioEngine.getInstance()
            return engine[method](engine, unpack({ ... }, 1, count))
        end
    end
end

forward(0, "pauseMusic resumeMusic rewindMusic isMusicPlaying willPlayMusic getMusicVolume")
forward(0, "pauseAllEffects resumeAllEffects stopAllEffects getEffectsVolume")
forward(1, "preloadMusic stopMusic setMusicVolume")
forward(1, "preloadEffect unloadEffect pauseEffect resumeEffect stopEffect setEffectsVolume")
forward(2, "playMusic playEffect")

return AudioEngine
