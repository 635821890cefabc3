-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local pages = ccui.PageView:create():setContentSize(200, 100):setIndicatorIndexNodesScale(3)
-- prints: false false
print(pages:getIndicatorEnabled(), (pcall(pages.getIndicatorPosition, pages)))
pages:setIndicatorEnabled(true)
-- prints: 1 23 (100,10)
print(
    show(
        pages:getIndicatorIndexNodesScale(),
        pages:getIndicatorSpaceBetweenIndexNodes(),
        pages:getIndicatorPosition()
    )
)
-- prints: (255,255,255) 76
print(show(pages:getIndicatorIndexNodesColor(), pages:getIndicatorIndexNodesOpacity()))
-- prints: (100,100,255) 255
print(show(pages:getIndicatorSelectedIndexColor(), pages:getIndicatorSelectedIndexOpacity()))

pages:setIndicatorIndexNodesColor(cc.c3b(1, 2, 3)):setIndicatorIndexNodesOpacity(4)
pages:setIndicatorSelectedIndexColor(cc.c3b(5, 6, 7)):setIndicatorSelectedIndexOpacity(8)
pages:setIndicatorSpaceBetweenIndexNodes(9):setIndicatorIndexNodesTexture("star.png")
-- prints: (1,2,3) 4
print(show(pages:getIndicatorIndexNodesColor(), pages:getIndicatorIndexNodesOpacity()))
-- prints: (5,6,7) 8
print(show(pages:getIndicatorSelectedIndexColor(), pages:getIndicatorSelectedIndexOpacity()))
-- prints: (0.25,0.5)
print(show(pages:setIndicatorPosition(cc.p(50, 50)):getIndicatorPositionAsAnchorPoint()))
-- prints: (200,100)
print(show(pages:setIndicatorPositionAsAnchorPoint(cc.p(1, 1)):getIndicatorPosition()))
-- prints: (20,50)
print(show(pages:setDirection(ccui.PageViewDirection.VERTICAL):getIndicatorPosition()))
