-- run: --dialect quick2
local circle, layer = display.newCircle(10), display.newLayer()
circle:setLineStipple(0x00ff) -- warns: CCShapeNode:setLineStipple has no effect
display.newRect(10, 10, { strippleEnabled = true }) -- warns: CCShapeNode:setLineStippleEnabled
layer:setTouchPriority(-128) -- warns: setTouchPriority has no effect
layer:registerScriptTouchHandler(print, false, -128) -- warns: registerScriptTouchHandler is partly
layer:addAccelerateEventListener(print) -- warns: addAccelerateEventListener has no effect
CCDirector:sharedDirector():getTouchDispatcher():addTargetedDelegate(layer, 1, true) -- warns: addTargetedDelegate
CCNative:vibrate() -- warns: vibrate has no effect

-- 2.x leaves an image without alpha as it is, and counts 32 bits for it.
local RGBA4444 = 6
cc.Texture2D:setDefaultAlphaPixelFormat(RGBA4444) -- warns: full colour
local sky = CCTextureCache:sharedTextureCache():addImage("background.png")
print(sky:stringForFormat(), sky:bitsPerPixelForFormat()) -- prints: RGB888 32
print(pcall(CCArray.capacity, CCArray:create()) == false) -- prints: true
-- missing: CCArray:capacity
