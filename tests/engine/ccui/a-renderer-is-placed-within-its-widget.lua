-- run: --dialect cocos3
-- with: tests/fixtures/widgets
-- Confirmed on cocos2d-x 3.17.2.
local tools = require("tools")
local show = tools.show

tools.stage(function(scene, wait)
    local panel = tools.panel(400, 400):setPosition(10, 20):setScale(2):addTo(scene)
    local slider = ccui.Slider:create("button.png", "ball.png"):setPercent(25)
    slider:setPosition(100, 100):addTo(panel)
    wait()
    local ball = slider:getSlidBallNormalRenderer()
    print(show(ball:convertToWorldSpaceAR(cc.p(0, 0))))
    print(show(slider:getVirtualRenderer():convertToNodeSpace(cc.p(210, 220))))
end)

-- prints: (120,220)
-- prints: (90,32)
