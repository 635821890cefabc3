-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
-- warns: passes its table only the first time
local node = cc.Node:create()
local call = cc.CallFunc:create(function(...)
    local target, data = ...
    print(select("#", ...), target == node, data and data.coins)
end, { coins = 5 })
node:runAction(cc.Repeat:create(cc.Sequence:create(cc.DelayTime:create(0.1), call), 3))
return display.newScene():add(node)

-- prints: 2 true 5
-- prints: 1 true nil
-- prints: 1 true nil
