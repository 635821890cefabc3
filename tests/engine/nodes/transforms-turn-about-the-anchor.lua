local function near(point, x, y)
    local error = math.abs(point.x - x) + math.abs(point.y - y)
    assert(error < 1e-3, ("%g, %g is not %g, %g"):format(point.x, point.y, x, y))
end

local node = cc.Node:create():setContentSize(40, 20):setAnchorPoint(0.5, 0.5):setPosition(100, 200)
near(node:convertToWorldSpace(cc.p(0, 0)), 80, 190)

-- Scaled by 2, the corner is 40 left of the anchor and 20 below. A clockwise quarter turn makes
-- that 40 above and 20 left.
node:setScale(2):setRotation(90)
near(node:convertToWorldSpace(cc.p(0, 0)), 80, 240)
near(node:convertToNodeSpace(cc.p(80, 240)), 0, 0)
near(node:convertToNodeSpaceAR(cc.p(100, 200)), 0, 0)
local box = node:getBoundingBox()
near(box, 80, 160)
near(cc.p(box.width, box.height), 40, 80)

node:ignoreAnchorPointForPosition(true)
near(node:convertToWorldSpaceAR(cc.p(0, 0)), 120, 210)

local skewed = cc.Node:create():setSkewX(45)
near(skewed:convertToWorldSpace(cc.p(0, 10)), 10, 10)

-- A child is placed from its parent's corner, not from its anchor.
local parent = cc.Node:create():setContentSize(100, 100):setAnchorPoint(1, 1)
parent:addChild(skewed)
near(skewed:convertToWorldSpace(cc.p(0, 0)), -100, -100)
