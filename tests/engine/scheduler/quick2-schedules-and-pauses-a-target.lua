-- run: --dialect quick2 --frames 8
local scheduler = CCDirector:sharedDirector():getScheduler()
local scene = display.newScene()
local node = display.newNode():addTo(scene)
local updates = 0
node:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, function()
    updates = updates + 1
end)

-- Timers fire after the frame's updates.
local steps = {
    function()
        scheduler:scheduleUpdateForTarget(node, 0, false)
    end,
    function()
        scheduler:pauseTarget(node)
    end,
    function()
        print(updates, scheduler:isTargetPaused(node)) -- prints: 1 true
        scheduler:resumeTarget(node)
    end,
    function()
        scheduler:unscheduleUpdateForTarget(node)
    end,
    function()
        print(updates) -- prints: 2
    end,
}
scheduler:scheduleScriptFunc(function()
    if node:isRunning() and #steps > 0 then
        table.remove(steps, 1)()
    end
end, 0, false)
return scene
