-- run: --dialect cocos3 --frames 1
local profile = ccexp.AudioProfile:new()
profile.maxInstances = 1
print(profile.maxInstances) -- prints: 1
ccexp.AudioEngine:play2d("nothing.mp3", false, 1, profile) -- warns: a profile does not limit
-- warns: nothing.mp3
