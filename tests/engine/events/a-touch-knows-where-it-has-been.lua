-- run: --dialect cocos3 --frames 20 --drag 100,200,200,400@3
-- Confirmed on cocos2d-x 3.17.2.
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
local dispatcher = scene:getEventDispatcher()
local marker = cc.Node:create():setContentSize(20, 20):setAnchorPoint(0.5, 0.5):setPosition(50, 50)
scene:addChild(marker)
local function show(...)
    local parts = {}
    for index, point in ipairs({ ... }) do
        parts[index] = math.floor(point.x + 0.5) .. "," .. math.floor(point.y + 0.5)
    end
    print(table.concat(parts, " "))
end

local listener = cc.EventListenerTouchAllAtOnce:create()
listener:registerScriptHandler(function(touches, event)
    local touch = touches[1]
    print(#touches, touch:getId(), touch:getCurrentForce(), event:getEventCode()) -- prints: 1 0 0 1
    print(event:getType(), event:isStopped(), event:getCurrentTarget() == marker) -- prints: 0 false true
    show(touch:getStartLocation(), touch:getStartLocationInView(), touch:getLocationInView()) -- prints: 100,200 100,440 110,420
    show(touch:getPreviousLocation(), touch:getPreviousLocationInView(), touch:getDelta()) -- prints: 100,200 100,440 10,20
    show(marker:convertTouchToNodeSpace(touch), marker:convertTouchToNodeSpaceAR(touch)) -- prints: 70,180 60,170
    dispatcher:removeEventListenersForType(cc.EVENT_TOUCH_ALL_AT_ONCE)
end, cc.Handler.EVENT_TOUCHES_MOVED)
dispatcher:addEventListenerWithSceneGraphPriority(listener, marker)

local single = cc.EventListenerTouchOneByOne:create():setSwallowTouches(true)
single:registerScriptHandler(print, cc.Handler.EVENT_TOUCH_BEGAN)
assert(single:isSwallowTouches() and single:clone():isSwallowTouches())
