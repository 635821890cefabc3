-- `ComAudio`: the audio engine, with a file of its own to play.

local classes = require("moonlens.studio.classes")
local engine = require("moonlens.studio.engine")
local host = require("moonlens.studio.host")

local ComAudio = {}

---@type table<userdata, { file: string, loops: boolean, started: integer }>
local sounds = require("moonlens.studio.states")(function()
    return { file = "", loops = false, started = 0 }
end)

---Calls a method of the audio engine, and gives its result if it has one.
---@param name string
---@param ... any
---@return any
local function callPlayer(name, ...)
    local player = engine.getInstance(cc.SimpleAudioEngine)
    local answer = engine[name](player, ...)
    if answer ~= player then
        return answer
    end
end

for name in
    ([[getBackgroundMusicVolume getEffectsVolume isBackgroundMusicPlaying pauseAllEffects
    pauseBackgroundMusic pauseEffect resumeAllEffects resumeBackgroundMusic resumeEffect
    rewindBackgroundMusic setBackgroundMusicVolume setEffectsVolume stopAllEffects
    stopBackgroundMusic stopEffect unloadEffect willPlayBackgroundMusic]]):gmatch("%a+")
do
    ComAudio[name] = function(_, ...)
        return callPlayer(name, ...)
    end
end

for _, name in ipairs({ "preloadBackgroundMusic", "preloadEffect" }) do
    ComAudio[name] = function(self, file)
        callPlayer(name, file)
        sounds[self].file, sounds[self].loops = file, false
    end
end

for _, name in ipairs({ "playBackgroundMusic", "playEffect" }) do
    ComAudio[name] = function(self, file, loops)
        if file then
            return callPlayer(name, file, loops or false)
        end
        return callPlayer(name, sounds[self].file, sounds[self].loops)
    end
end

function ComAudio.endToLua()
    callPlayer("stopBackgroundMusic")
    callPlayer("stopAllEffects")
end

ComAudio["end"] = ComAudio.endToLua

function ComAudio:start()
    sounds[self].started = ComAudio.playEffect(self)
end

function ComAudio:stop()
    callPlayer("stopEffect", sounds[self].started)
end

---As in the original, one that leaves the stage silences every sound in the game.
local RESPONSES = {
    exit = ComAudio.endToLua,
    remove = ComAudio.endToLua,
    start = ComAudio.start,
    stop = ComAudio.stop,
}

---@param component cc.Ref
---@param event string
local function respond(component, event)
    if component and RESPONSES[event] then
        RESPONSES[event](component)
    end
end

---@return cc.Ref
function ComAudio.create()
    return host.newComponent(classes.ComAudio, "CCComAudio", respond)
end

ComAudio.createInstance = ComAudio.create

---@return string
function ComAudio:getFile()
    return sounds[self].file
end

---@param file string
function ComAudio:setFile(file)
    sounds[self].file = file
end

---@return boolean
function ComAudio:isLoop()
    return sounds[self].loops
end

---@param loops boolean
function ComAudio:setLoop(loops)
    sounds[self].loops = loops
end

return ComAudio
