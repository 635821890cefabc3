-- run: --dialect cocos3 --frames 40
-- Confirmed on cocos2d-x 3.17.2.
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
local node = cc.Node:create()
scene:addChild(node)
node:runAction(cc.MoveBy:create(0, cc.p(10, 0)))
local slow = scene:runAction(cc.DelayTime:create(0.5))
slow:retain()

local frame = 0
node:scheduleUpdateWithPriorityLua(function()
    frame = frame + 1
    if frame == 1 then
        print(node:getPositionX(), node:getNumberOfRunningActions(), slow:getElapsed() > 0) -- prints: 10 0 true
    elseif slow:isDone() then
        print(frame) -- prints: 31
        node:unscheduleUpdate()
    end
end, 0)
