-- run: --dialect cocos3
-- with: tests/fixtures/widgets
-- Confirmed on cocos2d-x 3.17.2.
local tools = require("tools")
local show = tools.show

tools.stage(function(scene, wait)
    local panel = tools.panel(200, 100):addTo(scene)
    local widget = ccui.Widget:create():addTo(panel)
    local function after(action)
        widget:runAction(action)
        wait(5)
        print(show(widget:getPositionPercent()))
    end
    print(show(widget:setPosition(cc.p(20, 20)):getPositionPercent()))
    print(show(widget:setPosition(50, 50):setPositionX(60):getPositionPercent()))
    after(cc.MoveTo:create(0.05, cc.p(150, 75)))
    after(cc.JumpTo:create(0.05, cc.p(100, 30), 10, 1))
    after(cc.Place:create(cc.p(4, 4)))

    -- So a widget that is placed by its percentage goes back to it.
    widget:setPositionType(ccui.PositionType.percent):setPosition(90, 90)
    panel:setContentSize(400, 400)
    print(show(widget:getPosition()))
end)

-- prints: (0.1,0.2)
-- prints: (0.1,0.2)
-- prints: (0.1,0.2)
-- prints: (0.5,0.3)
-- prints: (0.02,0.04)
-- prints: 8 16
