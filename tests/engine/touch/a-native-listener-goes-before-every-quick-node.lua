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

local listener = cc.EventListenerTouchOneByOne:create():setSwallowTouches(true)
listener:registerScriptHandler(function(touch)
    print("native", "began")
    return touch:getLocation().x > 20
end, cc.Handler.EVENT_TOUCH_BEGAN)
scene:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, scene)
pad("quick", scene, true)
-- prints: native began
-- prints: native began
-- prints: quick began
-- prints: quick ended
