-- run: --dialect quick2 --frames 8 --tap 20,20@2 --tap 120,120@5
local scene = display.newScene()
local node = display.newNode():size(50, 50):addTo(scene)
node:setCascadeBoundingBox(CCRect(100, 100, 50, 50))
node:setTouchEnabled(true)
node:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event)
    print(event.x) -- prints: 120
end)
return scene
