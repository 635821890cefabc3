-- run: --dialect cocos3 --frames 1
-- with: tests/fixtures/armatures
local rig = require("rig")
local manager = rig.manager()
manager:addArmatureFileInfo("absent.xml") -- warns: "absent.xml": there is no such file
manager:addArmatureFileInfo("puppet/cut-off.ExportJson") -- warns: ExportJson": it is cut off
manager:addArmatureFileInfo("puppet/puppet.plist") -- warns: it is not named .ExportJson
manager:addArmatureFileInfo("puppet/orphan.json") -- warns: "leg" cannot have "arm" as its parent
manager:addArmatureFileInfo("puppet/mirror.json") -- warns: inside "mirror" contain themselves
assert(next(manager:getArmatureDatas()) == nil)
assert(not ccs.Skin:createWithSpriteFrameName("leg.png")) -- warns: the sprite frame "leg.png"

local puppet = rig.create()
local animation, body, hand = puppet:getAnimation(), puppet:getBone("body"), puppet:getBone("hand")
animation:play("run") -- warns: the armature "puppet" has no movement "run"
assert(select(2, pcall(animation.playWithIndex, animation, 2)):find("no movement 2 among 2"))

-- The original would recurse for ever.
assert(not pcall(hand.addChildBone, hand, body))
assert(not pcall(hand.addDisplay, hand, puppet, 0))
local holder = cc.Node:create():addChild(puppet)
assert(not pcall(hand.addDisplay, hand, holder, 0))

for _, speed in ipairs({ 0 / 0, math.huge, -1e30 }) do
    animation:setSpeedScale(speed)
    animation:play("wave")
    puppet:update(1 / 60)
end

-- A colour can be any number.
manager:addArmatureFileInfo("puppet/glare.xml")
local bone = ccs.Armature:create("glare"):getBone("b")
bone:updateColor()
assert(bone:getDisplayRenderNode():getColor().g == 0)
