-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local move = cc.MoveBy:create(1, cc.p(10, 0))
local spawn = cc.Spawn:create(move, cc.DelayTime:create(1))
local eased = cc.EaseSineIn:create(move)
local targeted = cc.TargetedAction:create(cc.Node:create(), move)

move:setDuration(3)
print(spawn:getDuration(), eased:getDuration(), targeted:getDuration()) -- prints: 1 1 1
print(spawn:clone():getDuration(), eased:clone():getDuration(), targeted:clone():getDuration())
-- prints: 3 3 3
print(spawn:reverse():getDuration(), eased:reverse():getDuration()) -- prints: 3 3
