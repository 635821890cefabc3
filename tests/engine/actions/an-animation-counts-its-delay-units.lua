-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local texture = cc.Director:getInstance():getTextureCache():addImage("hero.png")
local function cut(x)
    return cc.SpriteFrame:createWithTexture(texture, cc.rect(x, 0, 10, 10))
end

local animation = cc.Animation:create()
print(animation:getLoops(), animation:getDelayPerUnit(), animation:getRestoreOriginalFrame())
-- prints: 1 0 false
animation:setDelayPerUnit(0.5)
animation:addSpriteFrame(cut(0))
animation:addSpriteFrameWithTexture(texture, cc.rect(10, 0, 10, 10))
print(#animation:getFrames(), animation:getTotalDelayUnits(), animation:getDuration())
-- prints: 2 2 1

local frame = animation:getFrames()[2]
local copy = frame:clone()
copy:setDelayUnits(3)
copy:setSpriteFrame(cut(20))
copy:setUserInfo({})
print(frame:getDelayUnits(), frame:getSpriteFrame():getRect().x, next(frame:getUserInfo()))
-- prints: 1 10 nil
print(copy:getDelayUnits(), copy:getSpriteFrame():getRect().x) -- prints: 3 20

-- The total is not counted again.
animation:setFrames({ copy })
print(#animation:getFrames(), animation:getTotalDelayUnits()) -- prints: 1 2
print(animation:clone():getTotalDelayUnits(), animation:clone():getFrames()[1] == copy)
-- prints: 3 true
