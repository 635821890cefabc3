-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local tools = require("tools")
local show = tools.show

tools.stage(function(scene, wait)
    local button = ccui.Button:create("button.png")
    local normal, pressed = button:getRendererNormal(), button:getRendererClicked()
    scene:addChild(button)
    -- prints: (180,64) 0.1 ccui.Scale9Sprite
    print(show(button:getNormalTextureSize(), button:getZoomScale(), normal))

    -- With no pressed picture the normal one grows, and with no disabled one it turns grey.
    button:setZoomScale(0.5):setHighlighted(true)
    print(normal:getScale(), button:getVirtualRenderer() == pressed) -- prints: 1.5 true
    button:setHighlighted(false):setBright(false)
    -- prints: 1 1 false
    print(normal:getScale(), normal:getState(), button:getRendererDisabled():isVisible())

    button:loadTexturePressed("panel.png"):setBright(true):setPressedActionEnabled(true)
    button:setBrightStyle(ccui.BrightStyle.highlight)
    print(normal:isVisible(), pressed:isVisible(), pressed:getScale()) -- prints: false true 1
    wait(3)
    print(show(pressed:getScale())) -- prints: 1.33

    button:resetNormalRender():resetPressedRender():resetDisabledRender()
    print(show(button:getNormalTextureSize(), button:getContentSize())) -- prints: (0,0) (180,64)
    print(show(button:loadTextureNormal("coin.png"):getContentSize())) -- prints: (64,64)
end)
