-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local tools = require("tools")

tools.stage(function(scene, wait)
    local window, inside = tools.panel(100, 100), tools.panel(200, 50)
    scene:addChild(window:setClippingEnabled(true):addChild(inside))
    wait()
    print(inside:isClippingParentContainsPoint(cc.p(150, 20))) -- prints: false
    print(window:isClippingParentContainsPoint(cc.p(150, 20))) -- prints: true
end)
