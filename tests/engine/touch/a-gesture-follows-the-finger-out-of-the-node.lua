-- run: --frames 14 --drag 50,50,450,250@2
local scene, last = cc.Scene:create(), nil
local holder = cc.Node:create():addChild(cc.Node:create():setContentSize(100, 100))
print(holder:isTouchSwallowEnabled()) -- prints: false
holder:setTouchEnabled(true)
print(holder:isTouchSwallowEnabled()) -- prints: true

holder:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event)
    assert(event.mode == cc.TOUCH_MODE_ONE_BY_ONE and event.phase == "targeting")
    assert(event.prevX == (last or event).x)
    last = event
    if event.name ~= "moved" then
        print(event.name, event.x, event.y)
    end
    return true
end)
cc.Director:getInstance():runWithScene(scene:addChild(holder))
-- prints: began 50 50
-- prints: ended 450 250
