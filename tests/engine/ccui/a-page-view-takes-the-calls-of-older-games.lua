-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local tools = require("tools")

local pages, page = ccui.PageView:create():setContentSize(100, 100), ccui.Layout:create()
pages:addWidgetToPage(page, 0, true)
pages:setCustomScrollThreshold(10)
local list = ccui.ListView:create():setContentSize(10, 10):pushBackCustomItem(tools.panel(10, 50))
list:refreshView()
assert(pages:getPage(0) == page and #pages:getPages() == 1)
assert(list:getInnerContainerSize().height == 50)
assert(not pages:isUsingCustomScrollThreshold() and (pages:getCustomScrollThreshold() or 0) == 0)
