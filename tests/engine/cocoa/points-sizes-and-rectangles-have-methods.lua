-- run: --dialect quick2 --frames 1
local function xy(point)
    return ("%.2f,%.2f"):format(point.x, point.y)
end
local a, b = CCPoint(0, 0), CCPoint(0, 2)
a:setPoint(3, 4)
print(a:getLength(), a:getLengthSq(), a:getDistanceSq(b)) -- prints: 5 25 13
print(a:dot(b), a:cross(b)) -- prints: 8 6
print(a:fuzzyEquals(b, 3), a:fuzzyEquals(b, 2)) -- prints: true false
print(("%.3f %.3f"):format(b:getAngle(), b:getAngle(a))) -- prints: 1.571 -0.644
print(xy(a:getPerp()), xy(a:getRPerp())) -- prints: -4.00,3.00 4.00,-3.00
print(xy(a:project(b)), xy(a:normalize())) -- prints: 0.00,4.00 0.60,0.80
print(xy(a:rotate(b)), xy(a:unrotate(b))) -- prints: -8.00,6.00 8.00,-6.00
print(xy(a:lerp(b, 0.5)), xy(a:forAngle(1))) -- prints: 1.50,3.00 0.54,0.84
print(xy(a:rotateByAngle(b, math.pi / 2))) -- prints: -2.00,5.00
CCPoint:new(1, 1):delete()

local size = CCSize(1, 1)
size:setSize(6, 8)
print(size:equals(CCSize(6, 8)), size:equals(CCSize(8, 6))) -- prints: true false

local rect = CCRect(10, 20, 6, 8)
print(rect:getMinX(), rect:getMinY(), rect:getMidX(), rect:getMidY()) -- prints: 10 20 13 24
print(rect:equals(CCRect(rect)), rect:equals(CCRect(10, 20, 6, 9))) -- prints: true false
