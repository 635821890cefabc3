-- heavy
local cache, animation = cc.AnimationCache:getInstance(), cc.Animation:create()
for index = 1, math.huge do
    cache:addAnimation(animation, index) -- error: too many cached animations (the limit is 100000)
end
