local function noisy(name)
    local node = display.newNode()
    for _, method in ipairs({
        "onEnter",
        "onEnterTransitionFinish",
        "onExitTransitionStart",
        "onExit",
        "onCleanup",
    }) do
        node[method] = function()
            print(name, method)
        end
    end
    return node
end

local scene = display.newScene()
scene:add(noisy("never enabled"))
scene:add(noisy("disabled"):setNodeEventEnabled(true):setNodeEventEnabled(false))
local heard = noisy("twice"):setNodeEventEnabled(true):setNodeEventEnabled(true):addTo(scene)
scene:performWithDelay(handler(heard, heard.removeSelf), 0)
display.replaceScene(scene)

-- prints: twice onEnter
-- prints: twice onEnterTransitionFinish
-- prints: twice onExitTransitionStart
-- prints: twice onExit
-- prints: twice onCleanup
