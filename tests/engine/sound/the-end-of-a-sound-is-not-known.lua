-- run: --dialect cocos3 --frames 1
-- with: tests/fixtures/sounds
local simple = cc.SimpleAudioEngine:getInstance()
simple:playMusic("tune.wav", false)
simple:isMusicPlaying() -- warns: a sound counts as playing until it is stopped

local engine = ccexp.AudioEngine
engine:play2d("ding.wav", true)
print(engine:getPlayingAudioCount()) -- prints: 1
local id = engine:play2d("ding.wav")
engine:getPlayingAudioCount() -- warns: getPlayingAudioCount is partly ignored
engine:setFinishCallback(id, print) -- warns: setFinishCallback has no effect
engine:setCurrentTime(id, 1) -- warns: a sound always plays from its start
