-- run: --dialect quick2 --frames 4
local function reporting(node, name)
    node:addNodeEventListener(cc.NODE_EVENT, function(event)
        print(name, event.name)
    end)
    return node
end

local scene = display.newScene()
scene:performWithDelay(function()
    local parent = reporting(display.newNode(), "parent")
    reporting(display.newNode(), "child"):addTo(parent)
    parent:addTo(scene):removeSelf()
end, 0)

-- prints: parent enter
-- prints: child enter
-- prints: child enterTransitionFinish
-- prints: parent enterTransitionFinish
-- prints: parent exitTransitionStart
-- prints: child exitTransitionStart
-- prints: child exit
-- prints: parent exit
-- prints: child cleanup
-- prints: parent cleanup
return scene
