-- Music, of which one piece plays at a time, and sounds, of which many can.

local audio = {}

local engine = cc.SimpleAudioEngine:getInstance()

---What stands before each line of the log.
audio.logPrefix_ = "[INFO] audio."

---Tells of a call when `DEBUG` is 2 or more.
local function log(functionName, details, ...)
    if DEBUG > 1 then
        printf(
            audio.logPrefix_ .. functionName .. "()" .. (details and " - " .. details or ""),
            ...
        )
    end
end

---Whether an argument was given. A missing one is printed, and raises no error.
local function isGiven(value, functionName, argumentName)
    if not value then
        printError("audio.%s() - invalid %s", functionName, argumentName)
    end
    return value
end

---Passes a file's name or a sound's handle on to one of the engine's methods.
local function forward(functionName, argumentName, method, value)
    if isGiven(value, functionName, argumentName) then
        log(functionName, argumentName .. ": %s", tostring(value))
        engine[method](engine, value)
    end
end

---@return number volume from 0 to 1
function audio.getMusicVolume()
    local volume = engine:getMusicVolume()
    log("getMusicVolume", "volume: %0.1f", volume)
    return volume
end

---@param volume number from 0 to 1
function audio.setMusicVolume(volume)
    log("setMusicVolume", "volume: %0.1f", checknumber(volume))
    engine:setMusicVolume(checknumber(volume))
end

---@return number volume from 0 to 1
function audio.getSoundsVolume()
    local volume = engine:getEffectsVolume()
    log("getSoundsVolume", "volume: %0.1f", volume)
    return volume
end

---@param volume number from 0 to 1
function audio.setSoundsVolume(volume)
    log("setSoundsVolume", "volume: %0.1f", checknumber(volume))
    engine:setEffectsVolume(checknumber(volume))
end

---@param filename string
function audio.preloadMusic(filename)
    forward("preloadMusic", "filename", "preloadMusic", filename)
end

---Plays a piece in place of the current one.
---@param filename string
---@param loops boolean? true unless it is `false`
function audio.playMusic(filename, loops)
    if isGiven(filename, "playMusic", "filename") then
        loops = loops ~= false
        audio.stopMusic()
        log("playMusic", "filename: %s, isLoop: %s", tostring(filename), tostring(loops))
        engine:playMusic(filename, loops)
    end
end

---@param releasesData boolean?
function audio.stopMusic(releasesData)
    releasesData = checkbool(releasesData)
    log("stopMusic", "isReleaseData: %s", tostring(releasesData))
    engine:stopMusic(releasesData)
end

function audio.pauseMusic()
    log("pauseMusic")
    engine:pauseMusic()
end

function audio.resumeMusic()
    log("resumeMusic")
    engine:resumeMusic()
end

function audio.rewindMusic()
    log("rewindMusic")
    engine:rewindMusic()
end

---@return boolean
function audio.willPlayMusic()
    local answer = engine:willPlayMusic()
    log("willPlayMusic", "ret: %s", tostring(answer))
    return answer
end

---@return boolean
function audio.isMusicPlaying()
    local answer = engine:isMusicPlaying()
    log("isMusicPlaying", "ret: %s", tostring(answer))
    return answer
end

---@param filename string
function audio.preloadSound(filename)
    forward("preloadSound", "filename", "preloadEffect", filename)
end

---@param filename string
function audio.unloadSound(filename)
    forward("unloadSound", "filename", "unloadEffect", filename)
end

---@param filename string
---@param loops boolean? false unless it is `true`
---@return integer? handle for pausing or stopping this sound
function audio.playSound(filename, loops)
    if isGiven(filename, "playSound", "filename") then
        loops = loops == true
        log("playSound", "filename: %s, isLoop: %s", tostring(filename), tostring(loops))
        return engine:playEffect(filename, loops)
    end
end

---@param handle integer
function audio.pauseSound(handle)
    forward("pauseSound", "handle", "pauseEffect", handle)
end

---@param handle integer
function audio.resumeSound(handle)
    forward("resumeSound", "handle", "resumeEffect", handle)
end

---@param handle integer
function audio.stopSound(handle)
    forward("stopSound", "handle", "stopEffect", handle)
end

function audio.pauseAllSounds()
    log("pauseAllSounds")
    engine:pauseAllEffects()
end

function audio.resumeAllSounds()
    log("resumeAllSounds")
    engine:resumeAllEffects()
end

function audio.stopAllSounds()
    log("stopAllSounds")
    engine:stopAllEffects()
end

return audio
