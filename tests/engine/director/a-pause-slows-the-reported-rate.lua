-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local director = cc.Director:getInstance()
print(director:pause():getAnimationInterval()) -- prints: 0.25
print(math.floor(1 / director:resume():getAnimationInterval() + 0.5)) -- prints: 60
print(director:setNextDeltaTimeZero(false):startAnimation():isNextDeltaTimeZero()) -- prints: true
print(director:getTextureCache():getReferenceCount()) -- prints: 1
