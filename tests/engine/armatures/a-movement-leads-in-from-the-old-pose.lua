-- run: --dialect cocos3 --frames 20
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/armatures
local rig = require("rig")
local puppet = rig.create()
local animation = puppet:getAnimation()
animation:play("wave")
return rig.watch(puppet, 17, function(frame)
    if frame == 2 then
        animation:playWithIndex(1)
    end
    local body, arm = puppet:getBone("body"), puppet:getBone("arm")
    print(rig.pose(body), rig.pose(arm), "[" .. animation:getCurrentMovementID() .. "]")
end)

-- prints: 1 0 0 1 0 21.8 #0 z1 210/220 1.4 -0.4 0.3 1 10 26.8 #0 z2 255/255 [wave]
-- prints: 1 0 0 1 0 3.6 #0 z1 166/186 1 0 0.1 1 0 3.6 #0 z2 255/255 [bow]
-- prints: 1 0 0 1 4.6 9.8 #0 z1 200/212 1.2 -0.1 0.1 1 8.4 11.8 #0 z2 255/255 [bow]
-- prints: 1 0 0 1 8.5 15.2 #0 z1 228/234 1.3 -0.3 0.2 1 15.6 18.7 #0 z2 255/255 [bow]
-- prints: 1 0 0 1 11.1 18.7 #0 z1 248/249 1.4 -0.3 0.2 1 20.3 23.4 #0 z2 255/255 [bow]
-- prints: 1 0 0 1 12 20 #0 z1 255/255 1.5 -0.4 0.2 1 22 25 #0 z2 255/255 [bow]
-- prints: 1 0.1 -0.1 1 6.3 20 #0 z1 255/255 1.5 -0.2 0.1 1 15.6 26.2 #0 z2 255/255 [bow]
-- prints: 1 0.2 -0.2 1 2.7 20 #0 z1 255/255 1.5 -0.1 0.1 1 11.5 26.8 #0 z2 255/255 [bow]
-- prints: 1 0.2 -0.2 1 0.6 20 #0 z1 255/255 1.5 0 0 1 9.1 27.2 #0 z2 255/255 [bow]
-- prints: 1 0.3 -0.3 1 -0.5 20 #0 z1 255/255 1.5 0 0 1 7.9 27.4 #0 z2 255/255 [bow]
-- prints: 1 0.3 -0.3 1 -1.1 20 #0 z1 255/255 1.5 0 0 1 7.2 27.5 #-1 z2 [bow]
-- prints: 1 0.3 -0.3 1 -1.8 20 #0 z1 255/255 1.5 0.1 0 1 6.4 27.6 #-1 z2 [bow]
-- prints: 1 0.3 -0.3 1 -3.2 20 #0 z1 255/255 1.5 0.1 -0.1 1 4.8 27.9 #-1 z2 [bow]
-- prints: 0.9 0.4 -0.4 0.9 -5.8 20 #0 z1 255/255 1.5 0.2 -0.1 1 1.8 28.3 #-1 z2 [bow]
-- prints: 0.9 0.4 -0.4 0.9 -10.1 20 #0 z1 255/255 1.5 0.3 -0.2 1 -3.3 28.9 #-1 z2 [bow]
-- prints: 0.9 0.5 -0.5 0.9 -12 20 #0 z1 255/255 1.5 0.4 -0.2 1 -5.6 29.2 #0 z2 255/255 []
-- prints: 0.9 0.5 -0.5 0.9 -12 20 #0 z1 255/255 1.5 0.4 -0.2 1 -5.6 29.2 #0 z2 255/255 []
