-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/armatures
-- with: tests/fixtures/tools
local rig, tools = require("rig"), require("tools")
local show = tools.show
local puppet = rig.create()
local hat, body = ccs.Bone:create("hat"), puppet:getBone("body")
hat:addDisplay(ccs.Skin:createWithSpriteFrameName("fist.png"), 0)
hat:changeDisplayWithIndex(0, true)
hat:setIgnoreMovementBoneData(true)
hat:setPosition(3, 30)
hat:setRotation(90)
hat:setScale(2)
puppet:addBone(hat, "body")
puppet:getAnimation():play("wave")
show(rig.pose(hat), hat:getArmature() == puppet, hat:getParentBone() == body)
show(hat:isIgnoreMovementBoneData(), body:getIgnoreMovementBoneData())
print(tools.refusal(puppet.addBone, puppet, ccs.Bone:create("hat"), ""))
print(tools.refusal(body.addChildBone, body, hat))

puppet:changeBoneParent(hat, "hand")
hat:setTransformDirty(true)
hat:updateZOrder()
hat:setOpacity(100)
hat:updateColor()
puppet:getAnimation():play("wave")
show(rig.pose(hat))

hat:getParentBone():removeChildBone(hat, false)
show(hat:getParentBone(), hat:getDisplayRenderNode())
body:addChildBone(hat)
puppet:removeBone(hat, true)
show(puppet:getBone("hat"), puppet:getChildrenCount())

local blank, batch = ccs.Armature:create(), ccs.BatchNode:create()
batch:addChild(blank)
blank:setVersion(2)
blank:setBlendFunc({ src = gl.SRC_ALPHA, dst = gl.ONE })
body:setBlendFunc({ src = gl.SRC_ALPHA, dst = gl.ONE })
show(blank:getName(), blank:getBatchNode() == batch, blank:getVersion(), blank:getBlendFunc())

-- prints: "0 -2 2 0 3 50 #0 z0 255/255" true true
-- prints: true false
-- prints: bone already added. It can't be added again
-- prints: child already added. It can't be added again
-- prints: "-0.7 -2.9 1.9 -0.5 65.4 41.8 #0 z0 100/255"
-- prints: nil nil
-- prints: nil 4
-- prints: "new_armature" true 2 {dst=1 src=770}
