-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 70 --drag 50,50,50,120@3
-- with: tests/fixtures/widgets
local tools = require("tools")
local show = tools.show

tools.stage(function(scene, wait)
    local list = ccui.ListView:create():setContentSize(100, 300):setInertiaScrollEnabled(false)
    -- prints: 0 true 1
    print(list:getMagneticType(), list:getMagneticAllowedOutOfBoundary(), list:getScrollDuration())
    scene:addChild(list:setMagneticType(1):setScrollDuration(0.2))
    for _ = 1, 10 do
        list:pushBackCustomItem(tools.panel(100, 80))
    end
    local listen, events = tools.recorder()
    local function at()
        return show(
            list:getInnerContainerPosition().y,
            list:getIndex(list:getCenterItemInCurrentView())
        )
    end

    wait(30)
    -- prints: -450 2 0 4
    print(
        at(),
        list:getIndex(list:getTopmostItemInCurrentView()),
        list:getIndex(list:getBottommostItemInCurrentView())
    )
    -- prints: nil nil
    print(list:getLeftmostItemInCurrentView(), list:getRightmostItemInCurrentView())
    local middle = cc.p(0.5, 0.5)
    print(list:getIndex(list:getClosestItemToPosition(cc.p(0, 100), middle))) -- prints: 8
    -- prints: 3
    print(list:getIndex(list:getClosestItemToPositionInCurrentView(cc.p(0, 0.25), middle)))

    -- The first item may come in from the edge to reach the magnet.
    print(list:jumpToItem(0, middle, middle) and at()) -- prints: -610 0
    list:jumpToBottom()
    -- prints: -500 1
    print(list:setMagneticAllowedOutOfBoundary(false):jumpToItem(0, middle, middle) and at())
    list:scrollToItem(5, middle, middle):addScrollViewEventListener(listen)
    wait(14)
    print(at(), events()) -- prints: -210 5 [9 12 9]
end)
