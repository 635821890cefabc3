-- run: --dialect cocos3 --frames 14
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/armatures
local rig = require("rig")
local puppet = rig.create()
puppet:getAnimation():play("wave")
return rig.watch(puppet, 10, function()
    print(rig.pose(puppet:getBone("body")), rig.pose(puppet:getBone("hand")))
end)

-- prints: 1 0 0 1 0 21.8 #0 z1 210/220 1.4 -0.4 0.3 1 53.5 15.1 #0 z3 255/255
-- prints: 1 0 0 1 0 23.6 #0 z1 166/186 1.4 -0.4 0.3 1 53 15.3 #0 z3 255/255
-- prints: 1 0 0 1 0 25.3 #0 z1 121/151 1.4 -0.5 0.4 1 52.1 14.4 #0 z3 255/255
-- prints: 1 0 0 1 0 27.1 #0 z1 77/117 1.4 -0.6 0.5 1.1 50.6 12.6 #0 z3 255/255
-- prints: 1 0 0 1 0 27.1 #0 z1 77/117 1.3 -0.8 0.7 1.1 48.2 8.3 #0 z3 255/255
-- prints: 1 0 0 1 0 25.3 #0 z1 121/151 1.2 -1 0.9 1.1 50.9 -3.7 #1 z-2 255/255
-- prints: 1 0 0 1 0 23.6 #0 z1 166/186 1 -1.1 1.2 1.1 46.1 -12.9 #1 z-2 255/255
-- prints: 1 0 0 1 0 21.8 #0 z1 210/220 0.8 -1.3 1.5 0.9 38.7 -22.1 #1 z-2 255/255
-- prints: 1 0 0 1 0 20 #0 z1 255/255 0.5 -1.4 1.9 0.6 28.4 -30.5 #1 z3 255/255
-- prints: 1 0 0 1 0 21.8 #0 z1 210/220 1.4 -0.4 0.3 1 53.5 15.1 #0 z3 255/255
