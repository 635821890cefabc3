-- From the C++ of quick-cocos2d-x 3.3.
-- run: --dialect quick3 --drag 150,50,110,50@20 --drag 150,50,110,50@45 --frames 80
-- with: tests/fixtures/widgets
local tools = require("tools")

tools.stage(function(scene, wait)
    local pages, listen, events = ccui.PageView:create():setContentSize(200, 100), tools.recorder()
    local first, coin = ccui.Layout:create(), ccui.ImageView:create("coin.png")
    pages:addEventListener(listen)
    pages:addPage(ccui.Layout:create()):insertPage(first, 0):addWidgetToPage(coin, 9, true)
    scene:addChild(pages)
    assert(not tolua.iskindof(pages, "ccui.ScrollView") and first:getParent() == pages)
    assert(#pages:getPages() == 3 and coin:getParent() == pages:getPage(2))

    -- The index changes at once, and the turn takes a fifth of a second.
    wait()
    print(pages:scrollToPage(1):getCurPageIndex(), first:getPositionX()) -- prints: 1 0
    wait(14)
    print(tools.show(first:getPositionX()), events()) -- prints: -200 [0]

    -- A drag of less than half a page turns it only under a threshold of its own.
    wait(26)
    print(pages:getCurPageIndex(), pages:isUsingCustomScrollThreshold()) -- prints: 1 false
    print(pages:setCustomScrollThreshold(30):getCustomScrollThreshold()) -- prints: 30
    wait(28)
    print(pages:setUsingCustomScrollThreshold(false):getCurPageIndex()) -- prints: 2
    print(#pages:removePage(first):removePageAtIndex(0):getPages()) -- prints: 1
    print(pages:removeAllPages():getChildrenCount()) -- prints: 0
end)
