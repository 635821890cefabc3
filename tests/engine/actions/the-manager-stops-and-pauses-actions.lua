-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local node, other = cc.Node:create(), cc.Node:create()
local manager = node:getActionManager()
local function run(tag, flags)
    return node:runAction(cc.DelayTime:create(1):setTag(tag):setFlags(flags))
end

local first = run(1, 1)
for _, look in ipairs({ { 1, 2 }, { 2, 4 }, { 2, 6 }, { 3, 0 }, { 3, 0 }, { 4, 8 }, { 4, 0 } }) do
    run(look[1], look[2])
end
manager:addAction(cc.DelayTime:create(1), other, false)
print(first:getFlags(), manager:getActionByTag(1, node) == first) -- prints: 1 true
print(manager:getNumberOfRunningActions(), node:getNumberOfRunningActionsByTag(2)) -- prints: 9 2
print(node:stopAction(first):getNumberOfRunningActions()) -- prints: 7
print(node:stopActionsByFlags(2):getNumberOfRunningActions()) -- prints: 5
print(node:stopAllActionsByTag(3):getNumberOfRunningActions()) -- prints: 3
print(manager:removeActionsByFlags(8, node):getNumberOfRunningActionsInTargetByTag(node, 4)) -- prints: 1
manager:removeActionByTag(4, node):removeAllActionsByTag(2, node)
print(manager:getNumberOfRunningActionsInTarget(node)) -- prints: 0

local paused = manager:pauseAllRunningActions()
print(#paused, paused[1] == other, #manager:pauseAllRunningActions()) -- prints: 1 true 0
print(#manager:resumeTargets(paused):pauseTarget(other):pauseAllRunningActions()) -- prints: 0
print(#manager:resumeTarget(other):pauseAllRunningActions()) -- prints: 1
print(manager:removeAllActions():getNumberOfRunningActions()) -- prints: 0
