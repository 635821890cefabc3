-- run: --dialect cocos3 --frames 44
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/armatures
local rig = require("rig")
local puppet, now = rig.create(), 0
local animation = puppet:getAnimation()
animation:setFrameEventCallFunc(function(bone, name, keyFrame, frame)
    print(now, bone:getName(), name, keyFrame, frame)
end)
animation:setMovementEventCallFunc(function(armature, kind, name)
    print(now, armature == puppet, kind, name)
end)
animation:play("wave")
print("play has returned")
return rig.watch(puppet, 56, function(frame)
    now = frame
    if frame == 10 then
        animation:playWithNames({ "bow", "wave" }, 0, false)
    elseif frame == 32 then
        animation:setSpeedScale(3)
        animation:playWithIndexes({ 0, 1 })
    end
end)

-- prints: 0 body begin 0 0
-- prints: 0 true 0 wave
-- prints: play has returned
-- prints: 4 body top 4 4
-- prints: 8 true 2 wave
-- prints: 9 body begin 0 0
-- prints: 10 true 0 bow
-- prints: 19 body begin 0 0
-- prints: 19 true 1 bow
-- prints: 19 true 0 wave
-- prints: 23 body top 4 4
-- prints: 28 true 1 wave
-- prints: 32 body begin 0 0
-- prints: 32 true 0 wave
-- prints: 33 body top 4 5
-- prints: 34 true 1 wave
-- prints: 36 true 0 bow
-- prints: 38 body low 6 6
-- prints: 39 body begin 0 0
-- prints: 39 true 1 bow
-- prints: 39 true 0 wave
-- prints: 40 body top 4 5
-- prints: 42 true 1 wave
