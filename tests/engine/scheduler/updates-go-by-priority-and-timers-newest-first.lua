-- run: --frames 2
local director, scene = cc.Director:getInstance(), cc.Scene:create()
local scheduler, order = director:getScheduler(), {}

local function note(name)
    return function()
        order[#order + 1] = name
    end
end

scheduler:scheduleScriptFunc(function()
    print(table.concat(order, " ")) -- prints: early first second late newer older
end, 0, false)
scheduler:scheduleScriptFunc(note("older"), 0, false)
local doomed = scheduler:scheduleScriptFunc(note("doomed"), 0, false)
scheduler:scheduleScriptFunc(note("paused"), 0, true)
scheduler:scheduleScriptFunc(function()
    note("newer")()
    scheduler:unscheduleScriptEntry(doomed)
    scheduler:unscheduleScriptEntry(12345)
end, 0, false)

for _, update in ipairs({ { "late", 1 }, { "first", 0 }, { "early", -1 }, { "second", 0 } }) do
    local node = cc.Node:create()
    node:scheduleUpdateWithPriorityLua(note(update[1]), update[2])
    scene:addChild(node)
end
cc.Node:create():retain():scheduleUpdateWithPriorityLua(note("offstage"), 0)
director:runWithScene(scene)
