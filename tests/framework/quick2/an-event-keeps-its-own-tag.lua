-- run: --dialect quick2
local model = cc({}):addComponent("components.behavior.EventProtocol"):exportMethods()
model:addEventListener("moved", function(event)
    print(event.tag) -- prints: 5
end, "the listener's")
model:dispatchEvent({ name = "moved", tag = 5 })
