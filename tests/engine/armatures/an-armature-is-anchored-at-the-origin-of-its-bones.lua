-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/armatures
-- with: tests/fixtures/tools
local rig, show = require("rig"), require("tools").show
local puppet = rig.create()
show(puppet:getName(), puppet:getChildrenCount(), puppet:getBoneDic())
show(puppet:getContentSize(), puppet:getAnchorPoint(), puppet:getOffsetPoints())
puppet:setPosition(100, 50)
puppet:setScale(2)
show(puppet:getBoundingBox(), puppet:getAnchorPointInPoints())

local arm = puppet:getBone("arm")
local skin, displays = arm:getDisplayRenderNode(), arm:getDisplayManager()
show(skin, skin:getDisplayName(), skin:getBone() == arm, skin:getParent(), skin:getBoundingBox())
show(displays:getContentSize(), displays:getAnchorPoint(), displays:getAnchorPointInPoints())
show(displays:getBoundingBox(), puppet:getBone("torch"):getDisplayManager():getBoundingBox())
local centre = skin:convertToWorldSpaceAR(cc.p(0, 0))
show(centre, skin:convertToWorldSpace(cc.p(0, 0)), arm:convertToWorldSpace(cc.p(0, 0)))
show(skin:convertToNodeSpace(centre), skin:convertToNodeSpaceAR(centre))
show(skin:getNodeToWorldTransform()[13], skin:getNodeToWorldTransformAR()[13])
show(arm:getNodeToWorldTransform()[13], displays:containPoint(centre.x, centre.y))
show(displays:containPoint(cc.p(0, 0)), puppet:getBoneAtPoint(0, 0))
show(puppet:getBoneAtPoint(80, 70):getName())

puppet:setAnchorPoint(0, 0)
show(puppet:getBoundingBox())
puppet:updateOffsetPoint()
show(puppet:getContentSize(), puppet:getOffsetPoints())

-- prints: "puppet" 4 {arm=ccs.Bone body=ccs.Bone hand=ccs.Bone torch=ccs.Bone}
-- prints: {height=40.37 width=89.02} {x=0.18 y=-0.04} {x=16 y=-1.66}
-- prints: {height=80.73 width=178.04 x=68 y=53.32} {x=16 y=-1.66}
-- prints: ccs.Skin "arm.png" true nil {height=21.44 width=27.21 x=2.21 y=12.8}
-- prints: {height=16 width=16} {x=0.25 y=0.5} {x=4 y=8}
-- prints: {height=21.44 width=27.21 x=2.21 y=12.8} {height=21.44 width=27.21 x=44.45 y=20.59}
-- prints: {x=120 y=100} {x=104.41 y=87.47} {x=167.71 y=36.34}
-- prints: {x=4 y=8} {x=0 y=0}
-- prints: 104.41 120
-- prints: 167.71 true
-- prints: false nil
-- prints: "body"
-- prints: {height=80.73 width=178.04 x=100 y=50}
-- prints: {height=80.73 width=178.04} {x=-100 y=-50}
