-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local map = cc.Sprite:create("background.png")
local view = cc.ScrollView:create(cc.size(100, 100), map)
print(view:minContainerOffset().x, view:maxContainerOffset().y) -- prints: -380 320
view:setBounceable(false)
view:setContentOffset(cc.p(900, -900))
print(map:getPosition()) -- prints: 480 -220

-- What it adds to its container, it also removes from there.
local pin = cc.Node:create()
view:addChild(pin)
view:removeChild(pin)
print(pin:getParent()) -- prints: nil
