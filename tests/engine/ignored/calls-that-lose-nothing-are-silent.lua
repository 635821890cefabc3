-- run: --dialect quick2
-- run: --dialect quick3
-- run: --dialect cocos3
local director = cc.Director:getInstance()
director:setDisplayStats(false)
director:setProjection(cc.DIRECTOR_PROJECTION_2D)
director:setDepthTest(false)
director:setAlphaBlending(true)
director:setAnimationInterval(1 / 60)
director:purgeCachedData()
cc.UserDefault:getInstance():flush()
cc.FileUtils:getInstance():purgeCachedEntries()
cc.FileUtils:getInstance():setPopupNotify(false)
cc.Texture2D:setDefaultAlphaPixelFormat(0)
cc.Layer:create():setAccelerometerEnabled(false)
cc.Node:create():setPositionZ(0)
cc.OrbitCamera:create(1, 1, 0, 0, 180, 0, 0)
cc.LabelTTF:create("Hi", "Arial", 20):enableShadow(cc.size(2, -2), 1, 0)
local texture = cc.Sprite:create("tile.png"):getTexture()
texture:setTexParameters(gl.LINEAR, gl.LINEAR, gl.REPEAT, gl.REPEAT)
print("done") -- prints: done
