-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local tools = require("tools")

tools.stage(function(scene, wait)
    local text = ccui.Text:create("moving", "Arial", 20)
    scene:addChild(text)
    text:getVirtualRenderer():runAction(cc.FadeTo:create(0.05, 10))
    wait(6)
    print(text:getVirtualRenderer():getOpacity(), text:getOpacity()) -- prints: 10 255
end)
