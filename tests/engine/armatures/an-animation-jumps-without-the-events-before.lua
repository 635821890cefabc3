-- run: --dialect cocos3 --frames 8
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/armatures
local rig = require("rig")
local puppet = rig.create()
local animation, body = puppet:getAnimation(), puppet:getBone("body")
animation:setFrameEventCallFunc(function(_, name)
    print("event", name)
end)
print(animation:getMovementCount(), animation:getSpeedScale())
animation:play("wave", -1, 0)
animation:gotoAndPause(6)
animation:gotoAndPlay(99)
return rig.watch(puppet, 5, function(frame)
    print(rig.pose(body), body:isTransformDirty())
    if frame == 2 then
        animation:gotoAndPlay(2)
    elseif frame == 5 then
        animation:setSpeedScale(0.5)
        print(puppet:getBone("torch"):getChildArmature():getAnimation():getSpeedScale())
        animation:setAnimationData(rig.manager():getAnimationData("torch"))
        print(animation:getAnimationData():getMovementCount())
    end
end)

-- prints: 2 1
-- prints: event begin
-- prints: 1 0 0 1 0 24 #0 z1 155/177 false
-- prints: 1 0 0 1 0 24 #0 z1 155/177 false
-- prints: 1 0 0 1 0 25.8 #0 z1 110/143 false
-- prints: 1 0 0 1 0 27.6 #0 z1 66/108 false
-- prints: event top
-- prints: 1 0 0 1 0 26.7 #0 z1 88/125 false
-- prints: 0.5
-- prints: 1
