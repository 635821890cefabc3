-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 90
-- with: tests/fixtures/widgets
local tools = require("tools")
local show = tools.show

tools.stage(function(scene, wait)
    local view = ccui.ScrollView:create():setDirection(ccui.ScrollViewDir.both)
    scene:addChild(view:setContentSize(100, 100):setInnerContainerSize(cc.size(300, 500)))
    local listen, events = tools.recorder()
    view:addEventListener(listen)
    local function after(frames)
        wait(frames)
        return show(view:getInnerContainerPosition())
    end

    -- prints: true (0,-200) (0,0) [9 12 9]
    print(view:scrollToBottom(0.1, false):isAutoScrolling(), after(3), after(4), events())
    -- prints: (0,-387.5) false [9 12]
    print(
        view:scrollToTop(0.1, true) and after(3),
        view:stopAutoScroll():isAutoScrolling(),
        events()
    )
    for _, name in ipairs({ "Right", "Left", "BottomRight", "TopLeft", "BottomLeft", "TopRight" }) do
        view["scrollTo" .. name](view, 0.04, false)
        -- prints: Right (-200,-387.5)
        -- prints: Left (0,-387.5)
        -- prints: BottomRight (-200,0)
        -- prints: TopLeft (0,-400)
        -- prints: BottomLeft (0,0)
        -- prints: TopRight (-200,-400)
        print(name, after(3))
    end
    print(view:scrollToPercentHorizontal(50, 0.04, false) and after(3)) -- prints: (-100,-400)
    print(view:scrollToPercentVertical(150, 0.04, false) and after(3)) -- prints: (-100,0)
    -- prints: (-50,-300)
    print(view:scrollToPercentBothDirection(cc.p(25, 25), 0.04, false) and after(3))
end)
