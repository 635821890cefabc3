-- heavy
local animation = cc.Animation:create()
while true do
    animation:addSpriteFrameWithFile("coin.png") -- error: too many frames in one animation (the limit is 10000)
end
