-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local cache = cc.Director:getInstance():getTextureCache()
local star, coin = cache:addImage("star.png"), cache:addImage("coin.png")
local batch = cc.ParticleBatchNode:new()
print(batch:initWithFile("star.png", 50), batch:getTexture() == star) -- prints: true true
for tag = 1, 2 do
    local fire = cc.ParticleFire:createWithTotalParticles(5)
    fire:setTexture(star)
    batch:addChild(fire, 0, tag)
end
batch:removeChildAtIndex(0, true)
print(batch:getChildrenCount(), batch:getChildren()[1]:getTag()) -- prints: 1 2

batch:setTexture(coin)
batch:setBlendFunc({ src = gl.ONE, dst = gl.ONE })
print(batch:getTexture() == coin, batch:getBlendFunc().src) -- prints: true 1
print(cc.ParticleBatchNode:new():initWithTexture(coin, 5)) -- prints: true
