-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local node = cc.Node:create()
local function at(action, share)
    action:startWithTarget(node:setPositionX(0))
    action:update(share)
    return ("%.1f"):format(node:getPositionX())
end
local function move()
    return cc.MoveBy:create(1, cc.p(1000, 0))
end

print(at(cc.EaseExponentialInOut:create(move()), 0), at(cc.EaseExponentialInOut:create(move()), 1)) -- prints: 0.0 1000.0
local both = cc.EaseInOut:create(move(), 2)
print(both:reverse():getRate(), both:setRate(3):getRate(), at(both, 0.25)) -- prints: 0.5 3 62.5
local spring = cc.EaseElasticOut:create(move())
print(("%.1f"):format(spring:getPeriod()), at(spring:setPeriod(0.5), 0.3)) -- prints: 0.3 1101.1
print(at(cc.EaseBezierAction:create(move()):setBezierParamer(0, 1, 1, 1), 0.5)) -- prints: 875.0
print(cc.ResizeTo) -- prints: nil
