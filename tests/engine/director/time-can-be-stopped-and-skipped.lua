-- run: --dialect cocos3 --frames 10
-- Confirmed on cocos2d-x 3.17.2.
local director = cc.Director:getInstance()
director:runWithScene(cc.Scene:create())
local frame = 0
director:getScheduler():scheduleScriptFunc(function(seconds)
    frame = frame + 1
    if frame == 2 then
        print(director:setNextDeltaTimeZero(true):isNextDeltaTimeZero()) -- prints: true
    elseif frame == 3 then
        print(seconds, director:isNextDeltaTimeZero()) -- prints: 0 false
    elseif frame == 4 then
        director:pause():resume()
    elseif frame == 5 then
        print(seconds, cc.Node:getAttachedNodeCount() > 0) -- prints: 0 true
        print(director:stopAnimation():isValid(), director:startAnimation():isValid()) -- prints: false true
        director:stopAnimation()
    elseif frame > 5 then
        error("the director has stopped")
    end
end, 0, false)
