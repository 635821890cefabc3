-- run: --dialect quick2 --frames 8 --tap 10,10@2 --tap 20,20@5
local dispatcher, scene = CCDirector:sharedDirector():getTouchDispatcher(), display.newScene()
local node = display.newNode():addTo(scene)
dispatcher:addTargetedDelegate(node, 0, true)
node:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event)
    print(event.x) -- prints: 10
    dispatcher:setDispatchEvents(false)
end)
return scene
