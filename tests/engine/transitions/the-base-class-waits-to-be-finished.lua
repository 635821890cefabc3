-- run: --dialect cocos3 --frames 12
-- Confirmed on cocos2d-x 3.17.2.
local director = cc.Director:getInstance()
local first, second = cc.Scene:create(), cc.Scene:create()
second:retain()
local transition
local frame = 0
director:getScheduler():scheduleScriptFunc(function()
    frame = frame + 1
    if frame == 2 then
        transition = cc.TransitionScene:create(0.01, second)
        director:replaceScene(transition)
    elseif frame == 6 then
        print(director:getRunningScene() == transition, first:isVisible(), second:isVisible())
        -- prints: true true true
        transition:hideOutShowIn()
        print(first:isVisible(), second:isVisible()) -- prints: false true
        transition:finish()
    elseif frame == 10 then
        print(director:getRunningScene() == second) -- prints: true
    end
end, 0, false)
director:runWithScene(first)
