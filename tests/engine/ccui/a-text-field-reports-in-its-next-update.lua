-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local tools = require("tools")
local show = tools.show

tools.stage(function(scene, wait)
    local field, listen, events = ccui.TextField:create(), tools.recorder()
    field:addEventListener(listen)
    -- prints: "" Thonburi 10 (127,127,127,255)
    print(
        show(
            field:getPlaceHolder(),
            field:getFontName(),
            field:getFontSize(),
            field:getPlaceHolderColor()
        )
    )
    scene:addChild(field:setPlaceHolder("name"):setFontName("Arial"):setFontSize(20))
    print(field:getStringLength(), field:setString("moonlens"):getStringLength()) -- prints: 4 8
    -- prints: moon true
    print(field:setMaxLengthEnabled(true):setMaxLength(4):getString(), field:isMaxLengthEnabled())

    print(field:attachWithIME():getAttachWithIME(), events()) -- prints: true []
    wait()
    -- prints: false [0] true
    print(field:getAttachWithIME(), events(), field:didNotSelectSelf():getDetachWithIME())
    field:setAttachWithIME(true):setDetachWithIME(true):setInsertText(true):setDeleteBackward(true)
    print(field:getInsertText(), field:getDeleteBackward()) -- prints: true true
    wait()
    print(events()) -- prints: [1 0 3 2]
end)
