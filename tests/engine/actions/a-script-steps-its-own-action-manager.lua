-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 10
local director, scene = cc.Director:getInstance(), cc.Scene:create()
local slow, usual = cc.Node:create():addTo(scene), cc.Node:create():addTo(scene)
local manager = cc.ActionManager:new()

slow:runAction(cc.DelayTime:create(1))
slow:setActionManager(manager)
print(slow:getNumberOfRunningActions(), manager:getReferenceCount()) -- prints: 0 2
print(slow:getActionManager() == manager, usual:getActionManager() == manager) -- prints: true false

slow:runAction(cc.MoveBy:create(1, cc.p(100, 0)))
usual:runAction(cc.Sequence:create(
    cc.DelayTime:create(0.05),
    cc.CallFunc:create(function()
        print(slow:getPositionX(), manager:getNumberOfRunningActions()) -- prints: 0 1
    end)
))

local frames = 0
scene:onUpdate(function()
    frames = frames + 1
    if frames == 8 then
        director:getActionManager():removeAllActions()
        manager:update(0)
        manager:update(0.25)
        print(math.floor(slow:getPositionX() + 0.5)) -- prints: 25
        slow:setActionManager(director:getActionManager())
        print(slow:getNumberOfRunningActions()) -- prints: 0
    end
end)
director:runWithScene(scene)
