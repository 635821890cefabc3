-- run: --dialect cocos3 --frames 1
-- with: tests/fixtures/sounds
local sound = cc.SimpleAudioEngine:getInstance()
sound:preloadMusic("tune.wav")
print(sound:isMusicPlaying(), sound:willPlayMusic()) -- prints: false true
sound:playMusic("tune.wav", true)
sound:pauseMusic()
print(sound:isMusicPlaying()) -- prints: false
sound:resumeMusic()
sound:rewindMusic()
print(sound:isMusicPlaying()) -- prints: true

sound:setEffectsVolume(7)
print(sound:getEffectsVolume()) -- prints: 1
sound:setEffectsVolume(0.25)
print(sound:getEffectsVolume()) -- prints: 0.25

-- Whatever is done to the effects leaves the music alone.
local first, second = sound:playEffect("ding.wav"), sound:playEffect("ding.wav", true)
assert(first ~= second)
sound:pauseEffect(first)
sound:resumeEffect(first)
sound:stopEffect(first)
sound:pauseAllEffects()
assert(sound:isMusicPlaying())
sound:resumeAllEffects()
sound:unloadEffect("tune.wav")
sound:stopAllEffects()
assert(sound:isMusicPlaying())

cc.SimpleAudioEngine:destroyInstance()
print(cc.SimpleAudioEngine:getInstance():isMusicPlaying()) -- prints: false
