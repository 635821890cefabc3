-- run: --frames 10 --tap 20,20@3 --tap 80,20@6
require("framework.init")

local scene = cc.Scene:create()
local panel, button = cc.Node:create(), cc.Node:create()
button:setContentSize(100, 100)
panel:addChild(button)
scene:addChild(panel)
cc.Director:getInstance():runWithScene(scene)

-- The panel lets only touches on the left half through.
panel:listen(3, function(event)
    return event.x < 50
end)
button:listen(2, function(event)
    print(event.name, event.phase, math.floor(event.x + 0.5), button.heard)
end)
-- prints: began targeting 20 enterTransitionFinish
-- prints: ended targeting 20 enterTransitionFinish
