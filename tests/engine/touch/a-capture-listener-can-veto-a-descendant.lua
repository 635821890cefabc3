-- run: --frames 6 --tap 50,50@2 --tap 10,10@4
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
local guard = cc.Node:create():setTouchSwallowEnabled(false)
scene:addChild(guard)
guard:addNodeEventListener(cc.NODE_TOUCH_CAPTURE_EVENT, function(event)
    print(event.phase, event.name)
    return event.x > 20
end)
pad("guarded", guard, true)
-- prints: capturing began
-- prints: guarded began
-- prints: capturing ended
-- prints: guarded ended
-- prints: capturing began
-- prints: back began
-- prints: back ended
