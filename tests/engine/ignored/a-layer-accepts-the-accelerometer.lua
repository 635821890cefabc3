-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local layer = cc.Layer:create()
layer:setAccelerometerEnabled(true) -- warns: cc.Layer:setAccelerometerEnabled has no effect
layer:setAccelerometerInterval(0.1) -- warns: cc.Layer:setAccelerometerInterval has no effect
layer:registerScriptAccelerateHandler(print) -- warns: no acceleration is ever reported
layer:unregisterScriptAccelerateHandler()
print(layer:isAccelerometerEnabled()) -- prints: true

local camera = cc.Scene:create():getDefaultCamera()
camera:setSkewY(3) -- warns: cc.Camera:setSkewY has no effect
camera:setNormalizedPosition(cc.p(0.5, 1)) -- warns: cc.Camera:setNormalizedPosition
print(camera:getSkewY(), camera:getNormalizedPosition().y) -- prints: 3 1
