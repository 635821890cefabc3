-- run: --dialect quick2
local center, target = CCNotificationCenter:sharedNotificationCenter(), CCNode:create()
center:registerScriptObserver(target, function(name, object)
    print(name, tolua.type(object))
end, "scored")
center:registerScriptObserver(target, error, "scored")
center:postNotification("scored", target) -- prints: scored CCNode
center:unregisterScriptObserver(target, "scored")
center:postNotification("scored")
