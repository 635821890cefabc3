-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
-- prints: first HIT
-- prints: second 3
-- prints: second 4
local hero = cc.bind({}, "event")
local target, handle = hero:addEventListener("hit", function(event)
    print("first", event.name)
end)
hero:addEventListener("Hit", function(event)
    print("second", event.damage)
    event:stop()
end)
hero:addEventListener("hit", error)

assert(target == hero and handle == "1")
hero:dispatchEvent({ name = "hit", damage = 3 })
hero:removeEventListener(handle):dispatchEvent({ name = "hit", damage = 4 })
assert(cc.unbind(hero, "event").dispatchEvent == nil)
