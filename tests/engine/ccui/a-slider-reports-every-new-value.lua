-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --drag 240,100,276,100@3
-- with: tests/fixtures/widgets
local tools = require("tools")
local show = tools.show

tools.stage(function(scene, wait)
    local slider = ccui.Slider:create("button.png", "ball.png"):setPosition(200, 100)
    local listen, events = tools.recorder()
    slider:addEventListener(listen)
    scene:addChild(slider)
    slider:setPercent(150)
    print(slider:getPercent(), events(), slider:setPercent(100) and events()) -- prints: 100 [0] []
    slider:setMaxPercent(10):setPercent(5)
    print(slider:getMaxPercent(), slider:getPercent(), events()) -- prints: 10 5 [0]
    wait()
    print(show(slider:updateVisualSlider():getSlidBallRenderer():getPosition())) -- prints: 126 32
    wait(14)
    print(slider:getPercent(), events()) -- prints: 9 [0 1 0 2]

    local thumb = slider:getSlidBallNormalRenderer()
    print(show(thumb, thumb:getParent() == slider:getSlidBallRenderer())) -- prints: cc.Sprite true
    slider:loadSlidBallTextures("coin.png", "star.png", "heart.png"):setHighlighted(true)
    print(thumb:isVisible(), slider:getSlidBallPressedRenderer():isVisible()) -- prints: false true
    slider:loadSlidBallTextureNormal("ball.png"):loadSlidBallTexturePressed("ball.png")
    slider:loadSlidBallTextureDisabled("panel.png"):setBright(false)
    local dimmed = slider:getSlidBallDisabledRenderer()
    print(show(dimmed:isVisible(), dimmed:getContentSize())) -- prints: true (96,96)
end)
