-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local first, second = cc.Sprite:create("moon.png"), cc.Sprite:create("button.png")
local timer = cc.ProgressTimer:create(first)
print(timer:getSprite() == first, timer:getType(), timer:isReverseDirection())
-- prints: true 0 false
print(timer:getBarChangeRate().x, timer:getMidpoint().x, timer:getContentSize().width)
-- prints: 1 0.5 128
timer:setSprite(second)
print(timer:getSprite() == second, timer:getContentSize().width) -- prints: true 180
timer:setType(cc.PROGRESS_TIMER_TYPE_BAR)
timer:setBarChangeRate(cc.p(2, 0))
timer:setMidpoint(cc.p(2, -1))
timer:setReverseDirection(true)
print(timer:getType(), timer:getBarChangeRate().x, timer:isReverseDirection()) -- prints: 1 2 true
print(timer:getMidpoint().x, timer:getMidpoint().y) -- prints: 1 0
