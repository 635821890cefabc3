-- run: --dialect quick3 --frames 3
-- Confirmed with the original's framework.
local scene = display.newScene()
assert(scene:scheduleUpdate(print) == scene)
assert(scene:setTouchEnabled(true, "extra"):setTouchMode(cc.TOUCH_MODE_ALL_AT_ONCE, 1) == scene)
print(scene:setKeypadEnabled(true, 1):isKeypadEnabled(2)) -- prints: true
print(select("#", scene:removeNodeEventListener(7, "extra"))) -- prints: 0
print(select("#", scene:removeNodeEventListenersByEvent())) -- prints: 0
print(select("#", scene:removeAllNodeEventListeners(cc.NODE_EVENT))) -- prints: 0
return scene
