-- run: --dialect quick2
local center = CCNotificationCenter:sharedNotificationCenter()
local first, second = CCNode:create(), CCNode:create()

center:registerScriptObserver(first, function(name, detail)
    print("first", name, detail and detail:getCString())
end, "SAVED")
center:registerScriptObserver(second, function(name)
    print("second", name)
end, "SAVED")

center:postNotification("SAVED", CCString:create("slot"))
-- prints: first SAVED slot
-- prints: first SAVED slot

center:unregisterScriptObserver(first, "SAVED")
center:postNotification("SAVED") -- prints: second SAVED
assert(center:removeAllObservers(second) == 1)
