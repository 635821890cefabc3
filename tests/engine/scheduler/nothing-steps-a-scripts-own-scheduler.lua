-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 8
-- warns: Lua cannot step a new cc.Scheduler
local director, scene = cc.Director:getInstance(), cc.Scene:create()
local usual, own = director:getScheduler(), cc.Scheduler:new()
print(own.update, own:setTimeScale(0.5):getTimeScale(), usual:getTimeScale()) -- prints: nil 0.5 1

local updates = 0
local function count()
    updates = updates + 1
end

local node = cc.Node:create():addTo(scene):onUpdate(count)
node:setScheduler(own)
print(node:getScheduler() == own, own:getReferenceCount()) -- prints: true 2
node:onUpdate(count)
node:runAction(cc.MoveBy:create(0, cc.p(10, 0)))
local never = own:scheduleScriptFunc(count, 0, false)

local ticks = 0
local timer = usual:scheduleScriptFunc(function()
    ticks = ticks + 1
    if ticks == 3 then
        print(updates, node:getPositionX()) -- prints: 0 10
        node:setScheduler(usual):onUpdate(count)
    elseif ticks == 5 then
        print(updates, tolua.isnull(own)) -- prints: 2 true
    end
end, 0, false)
own:unscheduleScriptEntry(timer)
assert(timer == never + 1)
director:runWithScene(scene)
