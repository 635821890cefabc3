-- run: --dialect quick3
-- run: --dialect cocos3
local scene = cc.Scene:create()
local camera = scene:getChildren()[1]
print(camera:getPositionX() == display.cx, camera:getPositionY() == display.cy) -- prints: true true
scene:setPosition(1, 2)
camera:setPosition(10, 20) -- warns: cc.Camera:setPosition has no effect
camera:setRotation(30) -- warns: cc.Camera:setRotation has no effect
camera:runAction(cc.MoveBy:create(1, cc.p(10, 0))) -- warns: cc.Camera:runAction is partly ignored
print(camera:getPosition()) -- prints: 10 20
camera:setPosition3D({ x = 1, y = 2, z = 3 }) -- warns: cc.Camera:setPosition3D has no effect
