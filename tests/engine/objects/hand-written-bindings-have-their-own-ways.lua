-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local node, scheduler = cc.Node:create(), cc.Director:getInstance():getScheduler()
local function complaint(...)
    local _, message = pcall(...)
    print((message:gsub("^.-lua:%d+: ", ""):gsub("%s+", " "):gsub(" $", "")))
end

-- They return nothing, so no call can be chained to them.
print(select("#", node:setTag(1)), select("#", node:registerScriptHandler(print))) -- prints: 1 0
print(select("#", scheduler:unscheduleScriptEntry(1000)), select("#", node:unscheduleUpdate())) -- prints: 0 0

complaint(scheduler.unscheduleScriptEntry, scheduler, nil)
-- prints: error in function 'tolua_cocos2d_Scheduler_unscheduleScriptEntry'. argument #2 is 'nil'; 'number' expected.
complaint(cc.Sequence.create, cc.Sequence, cc.DelayTime:create(1), print)
-- prints: error in function 'tolua_cocos2d_Sequence_create'. argument #3 is 'function'; 'cc.FiniteTimeAction' expected.
complaint(cc.CallFunc.create, cc.CallFunc, 5)
-- prints: error in function 'tolua_cocos2d_CallFunc_create'. argument #2 is 'number'; '[not function]' expected.

-- A generated binding does not say which argument is wrong. One with overloads blames their count.
complaint(node.setScaleX, node, {})
-- prints: invalid arguments in function 'lua_cocos2dx_Node_setScaleX'
complaint(node.setPosition, node, true, true)
-- prints: cc.Node:setPosition has wrong number of arguments: 2, was expecting 1
local frames = cc.SpriteFrameCache:getInstance()
complaint(frames.getSpriteFrame, frames, {})
-- prints: invalid arguments in function 'lua_cocos2dx_SpriteFrameCache_getSpriteFrameByName'

-- A failed assertion names no line.
print(select(2, pcall(node.getChildByTag, node, -1))) -- prints: ASSERT FAILED ON LUA EXECUTE: Invalid tag
