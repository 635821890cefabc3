-- run: --dialect quick2 --frames 1
-- with: tests/fixtures/armatures
local manager = CCArmatureDataManager:sharedArmatureDataManager()
manager:addArmatureFileInfo("puppet/puppet.ExportJson")
local puppet = CCArmature:create("puppet")
local animation, body = puppet:getAnimation(), puppet:getBone("body")
assert(puppet:getBoneDic():objectForKey("body") == body and body:getName() == "body")
puppet:setName("Punch")
body:setName("body")
assert(puppet:getName() == "Punch")

puppet:connectMovementEventSignal(function(...)
    print(...)
end)
-- With no lead-in, in 4 frames and not 9, and once.
animation:play("wave", 0, 4, 0) -- prints: 0 wave
puppet:update(2 / 60)
assert(body:nodeToArmatureTransform().ty == 28)
puppet:update(2 / 60) -- prints: 1 wave
puppet:disconnectMovementEventSignal()

animation:playWithIndex(0, 0, -1, 1, 0)
puppet:setScale(2)
local skin = body:getDisplayRenderNode()
assert(math.abs(body:nodeToWorldTransform().ty - 40) < 0.01)
assert(math.abs(skin:nodeToWorldTransformAR().ty - 40) < 0.01)
assert(math.abs(skin:nodeToWorldTransform().ty - 8) < 0.01)
CCArmatureDataManager:purge()
