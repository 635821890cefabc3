-- run: --frames 3
local loose, kept, child = cc.Node:create(), cc.Node:create(), cc.Node:create()
kept:retain()
kept:addChild(child)
print(loose:getReferenceCount(), kept:getReferenceCount(), child:getReferenceCount()) -- prints: 1 2 2

local scheduler, timer = cc.Director:getInstance():getScheduler(), nil
timer = scheduler:scheduleScriptFunc(function()
    scheduler:unscheduleScriptEntry(timer)
    print(tolua.isnull(loose), kept:getReferenceCount(), child:getReferenceCount()) -- prints: true 1 1
    kept:release()
    print(tolua.isnull(kept), tolua.isnull(child)) -- prints: true true
end, 0, false)
