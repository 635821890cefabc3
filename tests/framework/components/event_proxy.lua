local model = cc({}):addComponent("components.behavior.EventProtocol"):exportMethods()
local scene = display.newScene()
local view = display.newNode():addTo(scene)

local proxy = cc.EventProxy.new(model, view):addEventListener("HIT", function()
    print("view") -- prints: view
end)
assert(proxy:getEventHandle("HIT") == "1")

scene:performWithDelay(function()
    model:dispatchEvent({ name = "HIT" })
    view:removeSelf()
    model:dispatchEvent({ name = "HIT" })
end, 0)
display.replaceScene(scene)
