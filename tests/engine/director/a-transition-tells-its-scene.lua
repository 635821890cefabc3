-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local scene = cc.Scene:create()
local fade = cc.TransitionFade:create(2, scene)
print(fade:getDuration(), fade:getInScene() == scene) -- prints: 2 true
cc.Director:getInstance():runWithScene(fade)
