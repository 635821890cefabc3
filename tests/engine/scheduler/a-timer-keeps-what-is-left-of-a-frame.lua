-- run: --dialect cocos3 --frames 70
-- Confirmed on cocos2d-x 3.17.2.
local scheduler = cc.Node:create():getScheduler()
local ticks, frames, reported = 0, 0, nil
scheduler:scheduleScriptFunc(function(seconds)
    ticks, reported = ticks + 1, seconds
end, 0.02, false)
scheduler:scheduleScriptFunc(function()
    frames = frames + 1
    if frames == 63 then
        print(ticks, ("%.4f"):format(reported), scheduler:getTimeScale()) -- prints: 51 0.0200 1
    end
end, 0, false)
