-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local tools = require("tools")
local show = tools.show

local list = ccui.ListView:create():setContentSize(200, 100):setItemModel(tools.panel(50, 40))
list:setPadding(1, 2, 3, 4):setItemsMargin(10):setGravity(ccui.ListViewGravity.right)
list:pushBackDefaultItem():pushBackDefaultItem():insertDefaultItem(0):doLayout()
-- prints: 3 10 (200,146)
print(show(#list:getItems(), list:getItemsMargin(), list:getInnerContainerSize()))
-- prints: 151 104 151 4
print(show(list:getItem(0):getPosition()), show(list:getItem(2):getPosition()))

list:setLeftPadding(5):setTopPadding(6):setRightPadding(7):setBottomPadding(8)
-- prints: 5 6 7 8
print(list:getLeftPadding(), list:getTopPadding(), list:getRightPadding(), list:getBottomPadding())
list:setDirection(ccui.ScrollViewDir.horizontal)
    :setGravity(ccui.ListViewGravity.bottom)
    :forceDoLayout()
-- prints: 2 2 125 -6
print(show(list:getLayoutType(), list:getItem(2):getLocalZOrder(), list:getItem(2):getPosition()))

-- Only widgets are items, and no index may leave a gap.
list:addChild(cc.Node:create())
-- prints: 3 false
print(#list:getItems(), (pcall(list.insertCustomItem, list, tools.panel(1, 1), 9)))
