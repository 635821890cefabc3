-- run: --dialect cocos3 --frames 1
local simple = cc.SimpleAudioEngine:getInstance()
simple:playMusic("tune.caf", false)
print(simple:isMusicPlaying()) -- prints: true
-- warns: plays until it is stopped

local engine = ccexp.AudioEngine
engine:play2d("tune.caf", true)
print(engine:getPlayingAudioCount()) -- prints: 1
local id = engine:play2d("tune.caf")
engine:getPlayingAudioCount() -- warns: getPlayingAudioCount is partly ignored
engine:setFinishCallback(id, print) -- warns: setFinishCallback is partly ignored
assert(engine:getDuration(id) == -1) -- warns: getDuration is partly ignored
engine:setCurrentTime(id, 1) -- warns: a sound always plays from its start
