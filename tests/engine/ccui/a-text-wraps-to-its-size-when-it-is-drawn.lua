-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
-- with: tests/fixtures/art
local tools = require("tools")
local show = tools.show

tools.stage(function(scene, wait)
    local text = ccui.Text:create()
    -- prints: Thonburi 10 0 10
    print(
        text:getFontName(),
        text:getFontSize(),
        text:getType(),
        text:setFontName("Arial"):getFontSize()
    )
    text:setFontSize(20):setFontName("block.ttf"):setString("AB")
    -- prints: block.ttf 20 1 2
    print(text:getFontName(), text:getFontSize(), text:getType(), text:getStringLength())

    local own = text:getContentSize()
    scene:addChild(text:ignoreContentAdaptWithSize(false):setContentSize(300, 90))
    -- prints: (0,0) true
    print(show(text:getTextAreaSize(), text:getVirtualRendererSize().width == own.width))
    wait()
    -- prints: (300,90) true
    print(show(text:getTextAreaSize(), text:getAutoRenderSize().width == own.width))
    print(show(text:setTextAreaSize(cc.size(100, 50)):getContentSize())) -- prints: (100,50)
    text:setTextHorizontalAlignment(2):setTextVerticalAlignment(1)
    print(text:getTextHorizontalAlignment(), text:getTextVerticalAlignment()) -- prints: 2 1
    wait()
    text:setTouchScaleChangeEnabled(true):setHighlighted(true)
    -- prints: true 1.5
    print(text:isTouchScaleChangeEnabled(), text:getVirtualRenderer():getScaleX())
end)
