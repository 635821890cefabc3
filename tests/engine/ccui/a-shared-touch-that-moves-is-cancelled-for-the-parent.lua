-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --tap 50,50@3 --drag 50,50,60,50@6
-- with: tests/fixtures/widgets
local tools = require("tools")
local show = tools.show

tools.stage(function(scene, wait)
    local parent, child = tools.panel(200, 200), tools.panel(100, 100)
    local listen, events = tools.recorder()
    parent:addTouchEventListener(listen)
    scene:addChild(parent:addChild(child:setSwallowTouches(false)))
    wait(3)
    print(events()) -- prints: [0 2]
    wait(13)
    -- prints: [0 1 3] (50,50) (60,50)
    print(events(), show(child:getTouchBeganPosition(), child:getTouchMovePosition()))
end)
