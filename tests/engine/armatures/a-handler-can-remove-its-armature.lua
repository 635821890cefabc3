-- run: --dialect cocos3 --frames 20
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/armatures
local rig = require("rig")
local puppet = rig.create()
puppet:getAnimation():play("bow", 0)
puppet:getAnimation():setMovementEventCallFunc(function(armature)
    armature:removeFromParent()
    print(tolua.isnull(armature))
end)
return rig.watch(puppet, 12, function(frame)
    if frame == 12 then
        print(tolua.isnull(puppet))
    end
end)

-- prints: false
-- prints: true
