-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 12
local scene, manager = cc.Scene:create(), cc.ActionManager:new()
local slow = cc.Node:create():addTo(scene):setActionManager(manager)

local function call(callback)
    return cc.CallFunc:create(callback)
end

local function step()
    manager:update(0.25)
    print(slow:getPositionX() > 0.5 and math.floor(slow:getPositionX() + 0.5))
end

local function stopTheStepper()
    scene:stopAllActions()
    print("arrived")
end

slow:runAction(cc.Sequence:create(cc.MoveBy:create(0.7, cc.p(70, 0)), call(stopTheStepper)))
scene:runAction(cc.RepeatForever:create(cc.Sequence:create(cc.DelayTime:create(0.03), call(step))))
cc.Director:getInstance():runWithScene(scene)
-- prints: false
-- prints: 25
-- prints: 50
-- prints: arrived
-- prints: 70
