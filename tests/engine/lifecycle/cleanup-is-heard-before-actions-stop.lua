-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local node = cc.Node:create()
node:runAction(cc.DelayTime:create(1))
node:registerScriptHandler(function()
    node:runAction(cc.DelayTime:create(1))
    print(node:getNumberOfRunningActions()) -- prints: 2
end)
node:cleanup()
print(node:getNumberOfRunningActions(), node:getReferenceCount()) -- prints: 0 1
