-- From the C++ of quick-cocos2d-x 3.3.
-- run: --dialect quick3 --drag 50,50,50,100@3 --drag 50,290,50,90@40 --frames 70
-- with: tests/fixtures/widgets
local tools = require("tools")

tools.stage(function(scene, wait)
    local view, listen, events = ccui.ScrollView:create():setContentSize(100, 300), tools.recorder()
    view:setInnerContainerSize(cc.size(100, 900)):setBounceEnabled(true):addEventListener(listen)
    scene:addChild(view)
    local function y()
        return tools.show(view:getInnerContainer():getPositionY())
    end

    -- 50 points in a sixth of a second, and then 45 more as it loses 1,000 points a second.
    wait(33)
    print(y(), events()) -- prints: -505 [4]

    -- It keeps its place from the top when its content grows.
    print(view:setInnerContainerSize(cc.size(100, 1000)) and y()) -- prints: -605

    -- It can be pulled a third of its height past the top, and is back in a fifth of a second.
    view:jumpToTop()
    wait(14)
    print(y()) -- prints: -800
    events()
    wait(15)
    print(y(), events()) -- prints: -700 [4 0 5]
end)
