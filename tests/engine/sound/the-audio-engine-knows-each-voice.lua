-- run: --dialect cocos3 --frames 1
-- with: tests/fixtures/sounds
local engine = ccexp.AudioEngine
assert(engine:lazyInit())
engine:preload("tune.wav")
local tune, ding = engine:play2d("tune.wav", true, 0.5), engine:play2d("ding.wav")
local function states()
    return engine:getState(tune), engine:getState(ding)
end
print(engine:getVolume(tune), engine:isLoop(tune), engine:isLoop(ding)) -- prints: 0.5 true false
engine:setVolume(tune, 3)
engine:setLoop(ding, true)
print(engine:getVolume(tune), engine:isLoop(ding)) -- prints: 1 true

-- 1 is playing, 2 is paused, and -1 is a voice that is not there.
engine:pause(tune)
print(states()) -- prints: 2 1
engine:resume(tune)
engine:pauseAll()
print(states()) -- prints: 2 2
engine:resumeAll()
engine:stop(ding)
print(states()) -- prints: 1 -1
ding = engine:play2d("ding.wav")
engine:uncache("tune.wav")
print(states()) -- prints: -1 1
engine:stopAll()
print(states()) -- prints: -1 -1
print(engine:getMaxAudioInstance()) -- prints: 32
