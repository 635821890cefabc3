-- run: --frames 4
local scene, idle = cc.Scene:create(), cc.Node:create()
idle:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, error)
scene.update = error
scene:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, error)
scene:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, function(dt)
    print(("%.4f"):format(dt)) -- prints: 0.0500
    scene:unscheduleUpdate()
end)
scene:scheduleUpdate()
cc.Director:getInstance():getScheduler():setTimeScale(3)
cc.Director:getInstance():runWithScene(scene:addChild(idle))
