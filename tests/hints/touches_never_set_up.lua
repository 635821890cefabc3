-- run: --dialect quick2 --tap 50,50@5
-- No node here has touch settings, so quick does not even look for a target.
local scene = display.newScene()
local layer = display.newLayer():addTo(scene)
layer:addNodeEventListener(cc.NODE_TOUCH_EVENT, function() end) -- hint: touch-not-enabled
display.replaceScene(scene)
