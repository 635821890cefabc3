-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/armatures
-- with: tests/fixtures/tools
local rig, tools = require("rig"), require("tools")
local show = tools.show
local puppet = rig.create()
local hand = puppet:getBone("hand")

for _, holder in ipairs({ hand, hand:getDisplayManager() }) do
    local displays = hand:getDisplayManager()
    local skin = ccs.Skin:createWithSpriteFrameName("arm.png")
    holder:addDisplay(skin, 2)
    holder:changeDisplayWithIndex(2, true)
    skin:updateArmatureTransform()
    show(holder:getDisplayRenderNode() == skin, skin:getAnchorPoint(), skin:getBoundingBox())
    puppet:getAnimation():play("wave")
    show(displays:getCurrentDisplayIndex(), displays:isForceChangeDisplay())

    holder:addDisplay(cc.Sprite:create("coin.png"), 2)
    show(holder:getDisplayRenderNode(), holder:getDisplayRenderNodeType())
    holder:removeDisplay(2)
    holder:changeDisplayWithName("fist.png", false)
    show(displays:getCurrentDisplayIndex(), holder:getDisplayRenderNodeType())
    displays:setForceChangeDisplay(true)
    displays:setVisible(false)
    show(displays:isVisible(), holder:getDisplayRenderNode():isVisible())
    displays:setVisible(true)
    print(tools.refusal(holder.changeDisplayWithIndex, holder, 2, true))
end

local rider = rig.create("torch")
hand:addDisplay(rider, 0)
hand:changeDisplayWithIndex(0, true)
show(hand:getChildArmature() == rider, rider:getParentBone() == hand)
hand:addDisplay(cc.ParticleFire:create(), 0)
show(hand:getChildArmature(), rider:getParentBone(), hand:getDisplayRenderNodeType())
rider:setParentBone(hand)
show(rider:getParentBone() == hand)

local loose = ccs.Skin:create("coin.png")
loose:setBone(hand)
show(loose:getDisplayName(), loose:getBone() == hand, ccs.Skin:create():getDisplayName())

-- prints: true {x=0.25 y=0.5} {height=35.1 width=49.7 x=44.66 y=-9.68}
-- prints: 2 true
-- prints: cc.Sprite 3
-- prints: 1 0
-- prints: false false
-- prints: the _index value is out of range
-- prints: true {x=0.25 y=0.5} {height=35.1 width=49.7 x=44.66 y=-9.68}
-- prints: 2 true
-- prints: cc.Sprite 3
-- prints: 1 0
-- prints: false false
-- prints: the _index value is out of range
-- prints: true true
-- prints: nil nil 2
-- prints: true
-- prints: "coin.png" true ""
