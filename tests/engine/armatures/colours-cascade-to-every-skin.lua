-- run: --dialect cocos3 --frames 4
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/armatures
local rig = require("rig")
local puppet = rig.create()
puppet:getAnimation():play("wave")
puppet:getAnimation():gotoAndPause(4)
puppet:setOpacity(128)
puppet:setColor(cc.c3b(200, 255, 255))
return rig.watch(puppet, 2, function(frame)
    if frame == 2 then
        print(rig.pose(puppet:getBone("body")))
        print(rig.pose(puppet:getBone("torch"):getChildArmature():getBone("flame")))
    end
end)

-- prints: 1 0 0 1 0 28 #0 z1 27/78
-- prints: 1.3 -0.7 0.6 1.1 62.9 29.7 #0 z0 128/200
