-- run: --frames 30
local scheduler = require("framework.scheduler")

local frames, handle = 0, nil
handle = scheduler.scheduleUpdateGlobal(function()
    frames = frames + 1
    if frames == 3 then
        scheduler.unscheduleGlobal(handle)
    end
end)

scheduler.performWithDelayGlobal(function(...)
    print(frames, select("#", ...)) -- prints: 3 0
end, 0.1)
display.replaceScene(display.newScene())
