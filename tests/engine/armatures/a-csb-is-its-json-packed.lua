-- run: --dialect cocos3 --frames 1
-- with: tests/fixtures/armatures
local rig = require("rig")
local file = "puppet/puppet.csb"

local function poseInWave(puppet)
    puppet:getAnimation():play("wave")
    puppet:getAnimation():gotoAndPause(2)
    return rig.pose(puppet:getBone("body")) .. rig.pose(puppet:getBone("arm"))
end

rig.manager():addArmatureFileInfo("puppet/puppet.png", "puppet/puppet.plist", file)
local packed = poseInWave(ccs.Armature:create("puppet"))
rig.manager():removeArmatureFileInfo(file)
assert(packed == poseInWave(rig.create()))
