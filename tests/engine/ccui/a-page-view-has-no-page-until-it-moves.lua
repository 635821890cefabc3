-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local tools = require("tools")
local show = tools.show

tools.stage(function(scene, wait)
    local pages, listen, events = ccui.PageView:create():setContentSize(200, 100), tools.recorder()
    pages:addEventListener(listen)
    scene:addChild(pages)
    local first = tools.panel(1, 1)
    pages:addPage(tools.panel(1, 1)):addPage(tools.panel(1, 1)):insertPage(first, 0)
    print(show(first:getContentSize(), pages:getIndex(first))) -- prints: (200,100) 0
    wait()
    -- prints: -1 1 []
    print(pages:getCurrentPageIndex(), pages:setCurrentPageIndex(1):getCurrentPageIndex(), events())

    pages:setAutoScrollStopEpsilon(0.5):scrollToPage(2, 0.5)
    wait(5)
    -- prints: 2 (-400,0) [0]
    print(show(pages:getCurrentPageIndex(), pages:getInnerContainerPosition()), events())
    -- prints: 2 1
    print(#pages:removePage(first):getItems(), #pages:removePageAtIndex(0):getItems())
    print(#pages:removeAllPages():getItems()) -- prints: 0
end)
