-- run: --frames 125
local director = cc.Director:getInstance()
director:getScheduler():scheduleScriptFunc(function(elapsed)
    print(director:getTotalFrames() + 1, ("%.4f"):format(elapsed))
end, 1, false)
-- prints: 62 1.0167
-- prints: 123 1.0167
