-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/armatures
-- with: tests/fixtures/tools
local rig, tools = require("rig"), require("tools")
local show, manager, frames = tools.show, rig.manager(), cc.SpriteFrameCache:getInstance()
local puppet = rig.create()
show(manager:isAutoLoadSpriteFile(), manager:getArmatureDatas(), manager:getAnimationDatas())
show(manager:getTextureDatas().arm, manager:getTextureData("leg"))
local data = manager:getAnimationData("puppet")
show(data:getMovementCount(), data:getMovement("bow"), data:getMovement("run"))

manager:addArmatureData("twin", puppet:getArmatureData())
manager:addAnimationData("twin", data)
manager:addTextureData("leg", manager:getTextureData("arm"))
show(ccs.Armature:create("twin"):getChildrenCount(), manager:getTextureData("leg"))
manager:removeTextureData("leg")
manager:removeArmatureData("twin")
print(tools.refusal(ccs.Armature.create, ccs.Armature, "twin"))
manager:removeAnimationData("twin")
print((tools.refusal(ccs.Armature.create, ccs.Armature, "twin"):gsub(" $", "")))

manager:removeArmatureFileInfo("puppet/puppet.ExportJson")
show(manager:getArmatureData("puppet"), frames:getSpriteFrame("arm.png"))
puppet:getAnimation():play("bow")
manager:addSpriteFrameFromFile("puppet/puppet.plist", "puppet/puppet.png")
show(puppet:getAnimation():getCurrentMovementID(), frames:getSpriteFrame("arm.png"))

rig.create()
ccs.ArmatureDataManager:destroyInstance()
show(rig.manager():getArmatureData("puppet"))

-- prints: true {puppet=ccs.ArmatureData torch=ccs.ArmatureData} {puppet=ccs.AnimationData torch=ccs.AnimationData}
-- prints: ccs.TextureData nil
-- prints: 2 ccs.MovementData nil
-- prints: 4 ccs.TextureData
-- prints: armatureData doesn't exists!
-- prints: AnimationData not exist!
-- prints: nil nil
-- prints: "bow" cc.SpriteFrame
-- prints: nil
