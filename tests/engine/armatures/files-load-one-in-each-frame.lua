-- run: --dialect cocos3 --frames 30
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/armatures
local manager = ccs.ArmatureDataManager:getInstance()
local function report(share)
    print(share, manager:getArmatureData("puppet") ~= nil)
end
manager:addArmatureFileInfoAsync("puppet/puppet.ExportJson", report)
manager:addArmatureFileInfoAsync(
    "puppet/puppet.png",
    "puppet/puppet.plist",
    "puppet/crane.xml",
    function(share)
        report(share)
        print(ccs.Armature:create("crane"):getBone("mast"):getDisplayRenderNode():getDisplayName())
        manager:addArmatureFileInfoAsync("puppet/puppet.ExportJson", report)
    end
)
print("asked")
return cc.Scene:create()

-- prints: asked
-- prints: 0.5 true
-- prints: 1 true
-- prints: body.png
-- prints: 1 true
