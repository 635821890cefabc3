-- run: --dialect cocos3 --frames 3
-- Confirmed on cocos2d-x 3.17.2.
-- prints: child enter
-- prints: parent enter
-- prints: child exit
-- prints: parent exit
-- prints: parent cleanup
-- prints: child cleanup
local function loud(name)
    local node = display.newNode()
    for _, event in ipairs({ "enter", "exit", "cleanup" }) do
        node:onNodeEvent(event, function()
            print(name, event)
        end)
    end
    return node
end

local scene = display.newScene()
local parent = loud("parent"):add(loud("child")):addTo(scene)
performWithDelay(scene, function()
    parent:removeSelf()
end, 0)
return scene
