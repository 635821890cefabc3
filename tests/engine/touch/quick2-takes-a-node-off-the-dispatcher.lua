-- run: --dialect quick2 --frames 10 --tap 10,10@3 --tap 10,10@6
local dispatcher = CCDirector:sharedDirector():getTouchDispatcher()
print(dispatcher:isDispatchEvents()) -- prints: true
local scene = display.newScene()
local node = display.newNode():addTo(scene)
dispatcher:addTargetedDelegate(node, 0, true)
node:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event)
    print(event.name) -- prints: began
    dispatcher:removeDelegate(node)
end)
return scene
