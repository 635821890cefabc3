-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 230 --drag 50,50,50,100@3 --drag 50,50,50,100@200
-- with: tests/fixtures/widgets
local tools = require("tools")
local show = tools.show

tools.stage(function(scene, wait)
    local view =
        ccui.ScrollView:create():setContentSize(100, 200):setInnerContainerSize(cc.size(100, 900))
    scene:addChild(view)
    print(view:isInertiaScrollEnabled(), view:getTouchTotalTimeThreshold()) -- prints: true 0.5
    wait(190)
    -- The original's clock counts whole milliseconds, which blurs the speed.
    -- prints: -440 false
    print(math.floor(view:getInnerContainerPosition().y / 10 + 0.5) * 10, view:isAutoScrolling())

    local listen, events = tools.recorder()
    view:jumpToTop():setTouchTotalTimeThreshold(0.01):addEventListener(listen)
    wait(13)
    print(events() and view:stopScroll():isScrolling(), events()) -- prints: false [11]
    wait(12)
    -- prints: (0,-675) []
    print(show(view:stopOverallScroll():getInnerContainerPosition()), events())
end)
