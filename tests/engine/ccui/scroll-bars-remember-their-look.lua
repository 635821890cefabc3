-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local view = ccui.ScrollView:create():setContentSize(100, 100)
-- prints: true false 12
print(
    view:isScrollBarEnabled(),
    ccui.PageView:create():isScrollBarEnabled(),
    view:getScrollBarWidth()
)
-- prints: (52,65,87) 102 0.2
print(show(view:getScrollBarColor(), view:getScrollBarOpacity(), view:getScrollBarAutoHideTime()))
-- prints: true false
print(
    show(
        view:isScrollBarAutoHideEnabled(),
        (pcall(view.getScrollBarPositionFromCornerForHorizontal, view))
    )
)

view:setDirection(ccui.ScrollViewDir.both):setScrollBarPositionFromCorner(cc.p(1, 2))
-- prints: (3,4)
print(
    show(
        view:setScrollBarPositionFromCornerForVertical(cc.p(3, 4))
            :getScrollBarPositionFromCornerForVertical()
    )
)
print(show(view:getScrollBarPositionFromCornerForHorizontal())) -- prints: (1,2)
view:setScrollBarPositionFromCornerForHorizontal(cc.p(5, 6)):setScrollBarWidth(3)
view:setScrollBarColor(cc.c3b(1, 2, 3)):setScrollBarOpacity(4):setScrollBarAutoHideTime(5)
-- prints: 3 (1,2,3) 4
print(show(view:getScrollBarWidth(), view:getScrollBarColor(), view:getScrollBarOpacity()))
-- prints: 5 false
print(
    view:getScrollBarAutoHideTime(),
    view:setScrollBarAutoHideEnabled(false):isScrollBarAutoHideEnabled()
)

-- A new direction makes new bars.
print(view:setDirection(ccui.ScrollViewDir.vertical):getScrollBarWidth()) -- prints: 12
-- prints: false false
print(view:setScrollBarEnabled(false):isScrollBarEnabled(), (pcall(view.getScrollBarWidth, view)))
