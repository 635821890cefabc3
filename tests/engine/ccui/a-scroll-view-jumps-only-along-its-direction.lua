-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local view =
    ccui.ScrollView:create():setContentSize(100, 100):setInnerContainerSize(cc.size(300, 500))
local function at()
    return show(view:getInnerContainerPosition())
end
-- prints: 1 (0,-400) (0,-400) (0,-400)
print(view:getDirection(), at(), view:jumpToRight() and at(), view:jumpToBottomRight() and at())
-- prints: (0,0) (0,-400) (0,200)
print(
    view:jumpToBottom() and at(),
    view:jumpToTop() and at(),
    view:jumpToPercentVertical(150) and at()
)

view:setDirection(ccui.ScrollViewDir.both)
-- prints: (-200,-400) (0,0) (0,-400)
print(
    view:jumpToTopRight() and at(),
    view:jumpToBottomLeft() and at(),
    view:jumpToTopLeft() and at()
)
-- prints: (-100,-400) (0,-400)
print(view:jumpToPercentHorizontal(50) and at(), view:jumpToLeft() and at())
view:jumpToPercentBothDirection(cc.p(25, 75))
-- prints: (25,75) 25
print(show(view:getScrolledPercentBothDirection(), view:getScrolledPercentHorizontal()))
print(view:setInnerContainerPosition(cc.p(0, -100)):getScrolledPercentVertical()) -- prints: 75
print(view:setInnerContainerSize(cc.size(300, 600)) and at()) -- prints: (0,-500)
