-- run: --dialect cocos3
-- with: tests/fixtures/studio
-- From the source of 3.17.2.
local audio, node = ccs.ComAudio:create(), cc.Node:create()
audio:setLoop(true):preloadBackgroundMusic("tune.wav")
print(audio:getName(), audio:getFile(), audio:isLoop()) -- prints: CCComAudio tune.wav false
-- warns: tune.wav

audio:setEffectsVolume(0.5)
print(cc.SimpleAudioEngine:getInstance():getEffectsVolume()) -- prints: 0.5
node:addComponent(audio)
print(node:removeComponent(audio), audio:isBackgroundMusicPlaying()) -- prints: true false
