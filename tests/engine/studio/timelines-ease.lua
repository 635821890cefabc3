-- run: --dialect cocos3
-- with: tests/fixtures/studio
-- Confirmed on cocos2d-x 3.17.2.
local show = require("show")

local node, timeline = cc.Node:create(), ccs.Timeline:create()
local first = ccs.PositionFrame:create()
timeline:addFrame(first):addFrame(ccs.PositionFrame:create():setFrameIndex(10):setX(100))
timeline:setNode(node)

local function at(curve, frame)
    first:setTweenType(curve)
    timeline:gotoFrame(frame)
    return node:getPositionX()
end

-- Sine, four powers, exponential, circle, elastic, back and bounce: each in, out and both.
for curve = 1, 28, 3 do
    show(at(curve, 3), at(curve + 1, 3), at(curve + 2, 3), at(curve + 2, 8))
end
-- prints: 10.9 45.4 20.61 90.45
-- prints: 9 51 18 92
-- prints: 2.7 65.7 10.8 96.8
-- prints: 0.81 75.99 6.48 98.72
-- prints: 0.24 83.19 3.89 99.49
-- prints: 0.68 87.5 3.13 99.22
-- prints: 4.61 71.41 10 95.83
-- prints: -0.39 87.5 -1.56 99.22
-- prints: -8.02 90.71 -7.88 109.26
-- prints: 6.94 68.06 4.5 88.63
