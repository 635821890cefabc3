local timer = cc.ProgressTimer:create(cc.Sprite:create("coin.png"))
print(timer:getContentSize().width, timer:getType(), timer:getPercentage()) -- prints: 64 0 0
timer:setPercentage(140)
timer:setMidpoint(cc.p(-1, 2))
print(timer:getPercentage(), timer:getMidpoint().x, timer:getMidpoint().y) -- prints: 100 0 1

local function halfway(action)
    action:startWithTarget(timer)
    action:update(0.5)
    return timer:getPercentage()
end
print(halfway(cc.ProgressTo:create(1, 50))) -- prints: 75
print(halfway(cc.ProgressFromTo:create(1, 10, 30):reverse())) -- prints: 20
