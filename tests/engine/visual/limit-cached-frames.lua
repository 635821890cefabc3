-- heavy
-- error: too many cached sprite frames (the limit is 100000)
local frame = cc.Sprite:create("hero.png"):getSpriteFrame()
for index = 1, 100001 do
    cc.SpriteFrameCache:getInstance():addSpriteFrame(frame, index)
end
