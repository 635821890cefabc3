-- The first step only starts the clock, and time is 32-bit: sixty steps fall short of a second.
-- run: --frames 70
local scene, node = cc.Scene:create(), cc.Node:create()
scene:addChild(node)
local move = cc.MoveBy:create(1, cc.p(600, 0))
assert(node:runAction(move) == move and move:getTarget() == node)
assert(move:getReferenceCount() == 2 and node:getReferenceCount() == 3)

local steps = 0
scene:scheduleUpdateWithPriorityLua(function()
    steps = steps + 1
    if steps <= 2 then
        print(math.floor(node:getPositionX() + 0.5))
    elseif node:getNumberOfRunningActions() == 0 then
        print(steps, node:getPositionX(), tolua.isnull(move), node:getReferenceCount())
        scene:unscheduleUpdate()
    end
end, 0)
cc.Director:getInstance():runWithScene(scene)
-- prints: 0
-- prints: 10
-- prints: 62 600 true 1
