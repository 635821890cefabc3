-- run: --dialect quick2
local point = ccp(0.9, 2)
assert(type(point) == "userdata" and tolua.type(point) == "CCPoint" and not tolua.isnull(point))
print(point.x) -- prints: 0.89999997615814
assert(point ~= ccp(0.9, 2) and point:equals(ccp(0.9, 2)))

-- A rectangle's parts are the rectangle's own.
local rect = CCRect(1, 2, 3, 4)
local origin = rect.origin
origin.x = 10
rect.size = CCSize(5, 6)
assert(rect:getMaxX() == 15 and rect:getMaxY() == 8)
rect:setRect(0, 0, 2, 2)
assert(origin.x == 0 and rect:containsPoint(ccp(2, 2)) and rect.width == nil)
assert(rect:intersectsRect(CCRect(2, 2, 1, 1)) and not rect:intersectsRect(CCRect(3, 0, 1, 1)))

-- Getters give copies.
local node = CCNode:create()
node:setContentSize(CCSize(8, 6))
node:getContentSize().width = 1
assert(node:getContentSize().width == 8 and tolua.type(node:getColor()) == "ccColor3B")
assert(node:getBoundingBox().size.width == 8 and node:getBoundingBox().height == 6)
assert(ccc3(256, 1.9, 0).r == 0 and ccc3(256, 1.9, 0).g == 1)

assert(ccpDistance(ccp(0, 0), ccp(3, 4)) == 5 and ccpAdd(point, ccp(0, 1)).y == 3)
assert(CCRectFromString("{{1,2},{3,4}}").size.height == 4)
assert(not pcall(ccp, nil, 1) and not pcall(node.setAnchorPoint, node, CCSize(1, 1)))

point.x = nil -- error: value is 'nil'; 'number' expected.
