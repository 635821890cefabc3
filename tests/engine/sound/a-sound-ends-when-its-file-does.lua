-- run: --dialect cocos3 --frames 30
-- with: tests/fixtures/sounds
-- The chime has 125 samples at 1,000 a second, so it lasts for seven and a half frames.
local simple, engine = cc.SimpleAudioEngine:getInstance(), ccexp.AudioEngine
local director = cc.Director:getInstance()
simple:playMusic("chime.wav", false)
local once, looping = engine:play2d("chime.wav"), engine:play2d("chime.wav", true)
local paused = engine:play2d("chime.wav")
engine:pause(paused)
print(engine:getDuration(once), simple:isMusicPlaying()) -- prints: 0.125 true

-- A timer's first frame only starts it, and sounds take their step after timers.
local frames = 1
director:getScheduler():scheduleScriptFunc(function()
    frames = frames + 1
    if frames == 4 then
        print(("%.2f"):format(engine:getCurrentTime(once))) -- prints: 0.05
    end
end, 0, false)

engine:setFinishCallback(looping, error)
engine:setFinishCallback(once, function(id, name)
    print(id == once, name, frames) -- prints: true chime.wav 8
    print(engine:getState(once), engine:getState(looping), engine:getState(paused)) -- prints: -1 1 2
    print(engine:getPlayingAudioCount(), simple:isMusicPlaying()) -- prints: 2 false
    simple:rewindMusic()
    print(simple:isMusicPlaying()) -- prints: true
end)
