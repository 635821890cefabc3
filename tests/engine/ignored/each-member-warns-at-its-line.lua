-- run: --dialect quick3
-- run: --dialect cocos3
local director = cc.Director:getInstance()
director:setProjection(cc.DIRECTOR_PROJECTION_CUSTOM) -- warns: cc.Director:setProjection is partly
director:setDepthTest(true) -- warns: cc.Director:setDepthTest is partly ignored
director:setAlphaBlending(false) -- warns: cc.Director:setAlphaBlending has no effect
director:setDisplayStats(true) -- warns: cc.Director:setDisplayStats has no effect
cc.Application:getInstance():setAnimationInterval(1 / 30) -- warns: cc.Application:setAnimationInterval

local offset = cc.size(2, -2)
cc.LabelTTF:create():enableShadow(offset, 1, 3) -- warns: cc.LabelTTF:enableShadow is partly ignored
cc.OrbitCamera:create(1, -2, 0, 0, 180, 0, 0) -- warns: cc.OrbitCamera:create is partly ignored
cc.EventListenerAcceleration:create(print) -- warns: cc.EventListenerAcceleration:create
cc.EventListenerMouse:create():registerScriptHandler(print, 51) -- warns: mouse wheel

local sprite = cc.Sprite:create("tile.png")
local texture = sprite:getTexture()
texture:setTexParameters(gl.LINEAR, gl.LINEAR, gl.REPEAT, gl.CLAMP_TO_EDGE) -- warns: setTexParameters

ccui.TextField:create():setCursorEnabled(true) -- warns: ccui.TextField:setCursorEnabled
display.setTexturePixelFormat("hero.png", 8) -- warns: display.setTexturePixelFormat
