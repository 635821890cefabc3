-- run: --dialect cocos3
-- with: tests/fixtures/widgets
-- Confirmed on cocos2d-x 3.17.2.
local tools = require("tools")
local show = tools.show

tools.stage(function(scene, wait)
    local node = cc.Node:create():addTo(scene):setNormalizedPosition(cc.p(0.5, 0.25))
    wait()
    print(node:getPosition())
    print(show(node:setPosition(3, 4):getNormalizedPosition()))

    -- The same fraction counts as no change.
    node:setNormalizedPosition(cc.p(0.5, 0.25))
    wait()
    print(node:getPosition())
    node:setNormalizedPosition(cc.p(0.5, 0.5))
    wait()
    print(node:getPosition())
end)

-- prints: 480 160
-- prints: (0.5,0.25)
-- prints: 3 4
-- prints: 480 320
