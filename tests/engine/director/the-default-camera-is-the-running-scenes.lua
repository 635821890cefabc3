-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
print(cc.Camera:getDefaultCamera()) -- prints: nil
local scene = cc.Scene:create()
scene:runAction(cc.CallFunc:create(function()
    print(cc.Camera:getDefaultCamera() == scene:getDefaultCamera()) -- prints: true
end))
cc.Director:getInstance():runWithScene(scene)
