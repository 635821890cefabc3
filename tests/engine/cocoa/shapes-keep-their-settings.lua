-- run: --dialect quick2 --frames 1
local circle = CCCircleShape:create(10)
print(circle:getAngle(), circle:getSegments(), circle:isDrawLineToCenter()) -- prints: 0 32 false
circle:setAngle(2)
circle:setSegments(6)
circle:setDrawLineToCenter(true)
print(circle:getAngle(), circle:getSegments(), circle:isDrawLineToCenter()) -- prints: 2 6 true

local rectangle = CCRectShape:create(CCSize(1, 2))
rectangle:setSize(CCSize(30, 40))
print(rectangle:getSize().height, rectangle:getContentSize().height) -- prints: 40 0
print(tolua.type(CCPointShape:create())) -- prints: CCPointShape

local region = CCClippingRegionNode:create(CCRect(0, 0, 10, 10))
region:setClippingEnabled(false)
print(region:isClippingEnabled()) -- prints: false
