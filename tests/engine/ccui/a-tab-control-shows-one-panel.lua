-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --tap 175,290@3
-- with: tests/fixtures/widgets
local tools = require("tools")
local show = tools.show

tools.stage(function(scene, wait)
    local tabs = ccui.TabControl:create():setAnchorPoint(0, 0):setPosition(100, 100)
    -- prints: (200,200) 50 20 0.1
    print(
        show(
            tabs:getContentSize(),
            tabs:getHeaderWidth(),
            tabs:getHeaderHeight(),
            tabs:getHeaderSelectedZoom()
        )
    )
    for index = 0, 2 do
        tabs:insertTab(
            index,
            ccui.TabHeader:create("tab", "panel.png", "star.png"),
            ccui.Layout:create()
        )
    end
    scene:addChild(tabs)
    local header, panel = tabs:getTabHeader(1), tabs:getTabContainer(1)
    -- prints: 3 0 0 false
    print(
        show(
            tabs:getTabCount(),
            tabs:getChildrenCount(),
            tabs:getSelectedTabIndex(),
            panel:isVisible()
        )
    )
    wait(4)
    -- prints: 1 true 1.1 (200,180)
    print(
        show(
            tabs:getSelectedTabIndex(),
            panel:isVisible(),
            header:getScale(),
            panel:getContentSize()
        )
    )

    tabs:setHeaderWidth(40):setHeaderHeight(30):setHeaderSelectedZoom(0.5):setHeaderDockPlace(1)
    -- prints: 1 1.5 40 155 (40,0,160,200)
    print(
        show(tabs:getHeaderDockPlace(), header:getScale(), header:getPosition()),
        show(panel:getBoundingBox())
    )
    -- prints: false (96,96)
    print(
        show(
            tabs:ignoreHeadersTextureSize(false):isIgnoreHeadersTextureSize(),
            header:getContentSize()
        )
    )
    -- prints: 1 0
    print(tabs:setSelectTab(2):removeTab(0):getSelectedTabIndex(), tabs:indexOfTabHeader(header))
    -- prints: 0 0
    print(tabs:setSelectTab(header):getSelectedTabIndex(), header:getIndexInTabControl())

    header
        :setTitleText("Bag")
        :setTitleFontName("Arial")
        :setTitleFontSize(9)
        :setTitleColor(cc.c4b(1, 2, 3, 255))
    -- prints: Bag Arial 9
    print(show(header:getTitleText(), header:getTitleFontName(), header:getTitleFontSize()))
    print(show(header:getTitleColor(), header:getTitleRenderer())) -- prints: (1,2,3,255) cc.Label
end)
