-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local node = cc.Node:create()
node:scheduleUpdateWithPriorityLua(print, 0)
node:update(0.25) -- prints: 0.25
node:registerScriptHandler(print)
node:runAction(cc.DelayTime:create(1))
node:cleanup() -- prints: cleanup
node:unregisterScriptHandler()
print(node:cleanup():getNumberOfRunningActions()) -- prints: 0
