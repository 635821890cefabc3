-- run: --dialect cocos3 --frames 3
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/armatures
-- with: tests/fixtures/tools
local rig, show = require("rig"), require("tools").show
rig.create("crane")

-- A class on `ccs.Armature` is often made blank, and given its bones in its constructor.
local armature = ccs.Armature:create()
show(armature:init("puppet"), armature:getName(), armature:getChildrenCount())
show(armature:getContentSize(), armature:getAnchorPoint())
armature:getAnimation():play("wave")
show(rig.pose(armature:getBone("hand")))

-- A bone's own `removeFromParent` takes it from the bone that it follows, not from its armature.
local hand = armature:getBone("hand")
hand:removeFromParent(true)
show(hand:getParentBone(), hand:getDisplayRenderNode(), armature:getBone("hand") == hand)

local spare = ccs.Bone:create("spare")
spare:addDisplay(ccs.Skin:createWithSpriteFrameName("fist.png"), 0)
spare:changeDisplayWithIndex(0, true)
show(spare:init("palm"), spare:getName(), spare:getDisplayRenderNode())

return rig.watch(armature, 1, function()
    local badge = cc.Node:create()
    armature:addChild(badge)
    badge:registerScriptHandler(print)
    armature:init("crane")
    show(armature:getName(), armature:getBone("hand"), armature:getChildrenCount())
    show(armature:getAnimation():getCurrentMovementID(), armature:getChildren()[1]:isRunning())
end)

-- prints: true "puppet" 4
-- prints: {height=50.34 width=89.02} {x=0.18 y=-0.03}
-- prints: "1.5 -0.4 0.2 1 53.6 13.9 #0 z3 255/255"
-- prints: nil nil true
-- prints: true "palm" nil
-- prints: exitTransitionStart
-- prints: exit
-- prints: cleanup
-- prints: "crane" nil 2
-- prints: "" true
