local bell = cc({}):addComponent("components.behavior.EventProtocol"):exportMethods()
assert(bell:dispatchEvent({ name = "ring" }) == nil)

local heard = {}
local function listener(name, action)
    return function(event)
        table.insert(heard, name .. event.tag)
        assert(event.name == "RING" and event.target == bell)
        return action and action(event)
    end
end
local function ring()
    heard = {}
    assert(bell:dispatchEvent({ name = "Ring" }) == bell)
    return table.concat(heard, " ")
end

assert(bell:addEventListener(
    "ring",
    listener("a", function()
        bell:removeEventListener("2")
    end)
) == "1")
bell:addEventListener("ring", listener("b"))
bell:addEventListener(
    "RING",
    listener("c", function(event)
        event:stop()
    end),
    "!"
)
bell:addEventListener("ring", listener("d"))

print(ring()) -- prints: a c!
bell:removeEventListenersByTag("!")
print(ring()) -- prints: a d
print(
    bell:hasEventListener("ring"),
    bell:removeEventListenersByEvent("ring"):hasEventListener("ring")
) -- prints: true false

assert(select(2, pcall(bell.addEventListener, bell, "")):find("invalid eventName"))
bell:removeAllEventListenersForEvent("ring") -- error: attempt to call upvalue 'm' (a nil value)
