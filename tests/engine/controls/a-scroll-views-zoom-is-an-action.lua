-- run: --dialect cocos3
-- with: tests/fixtures/widgets
-- Confirmed on cocos2d-x 3.17.2.
local tools = require("tools")
local show = tools.show

tools.stage(function(scene, wait)
    local view = cc.ScrollView:create(cc.size(100, 100)):setMaxScale(5):addTo(scene)
    print(view:setZoomScaleInDuration(1, 0.2):getNumberOfRunningActions())
    print(view:setZoomScaleInDuration(2, 0.2):getNumberOfRunningActions())
    wait(5)
    print(show(view:getZoomScale()))
    view:stopAllActions()
    wait(20)
    print(show(view:getZoomScale()))
end)

-- prints: 0
-- prints: 1
-- prints: 1.33
-- prints: 1.33
