-- run: --dialect quick2 --frames 5 --tap 100,100@2
LOAD_DEPRECATED_API = true
require("framework.init")

local scene = display.newScene()
local behind, front = display.newLayer():addTo(scene), display.newLayer():addTo(scene)
behind:enableTouch(true):onTouch(error)
front:enableTouch(true):addTouchEventListener(print)
front:onTouch(function()
    print("newest first")
end)

-- prints: [DEPRECATED] Node.addTouchEventListener() is deprecated, please use Node.addNodeEventListener()
-- prints: newest first
-- prints: began 100 100 100 100
return scene
