-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 90 --drag 50,190,50,90@3
-- with: tests/fixtures/widgets
local tools = require("tools")
local show = tools.show

tools.stage(function(scene, wait)
    local view =
        ccui.ScrollView:create():setContentSize(100, 200):setInnerContainerSize(cc.size(100, 500))
    scene:addChild(view:setBounceEnabled(true))
    local listen, events = tools.recorder()
    view:addEventListener(listen)
    wait(3)
    -- prints: true true [5 9 10 4 0 5 9 4 0]
    print(view:isBounceEnabled(), view:isScrolling(), events())
    wait(8)
    -- prints: (0,-350.57) false
    print(show(view:getInnerContainerPosition()), events() and view:isScrolling())
    wait(12)
    -- prints: (0,-316.22) false true
    print(show(view:getInnerContainerPosition()), view:isScrolling(), view:isAutoScrolling())
    wait(60)
    print(show(view:getInnerContainerPosition()), view:isAutoScrolling()) -- prints: (0,-300) false
end)
