-- run: --frames 4 --tap 50,50@2
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)

local function pad(name, parent, wants)
    local node = cc.Node:create():setContentSize(100, 100):setTouchEnabled(true)
    node:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event)
        print(name, event.name)
        return wants
    end)
    parent:addChild(node)
    return node
end

pad("back", scene, true)
pad("declining", scene, false)
pad("passing", scene, true):setTouchSwallowEnabled(false)
pad("hidden", scene, true):setVisible(false)
pad("elsewhere", scene, true):setPosition(200, 0)
pad("blocked", pad("blocking", scene, true):setTouchCaptureEnabled(false), true)
pad("behind", scene, true):setLocalZOrder(-1)
-- prints: passing began
-- prints: declining began
-- prints: passing ended
