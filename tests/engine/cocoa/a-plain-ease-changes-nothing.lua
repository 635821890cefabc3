-- run: --dialect quick2 --frames 0
local node = CCNode:create()
local ease = CCActionEase:create(CCMoveBy:create(1, CCPoint(8, 0)))
ease:startWithTarget(node)
ease:update(0.25)
print(node:getPositionX()) -- prints: 2
