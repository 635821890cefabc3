-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local function height(point)
    return math.floor(point.y + 0.5)
end

-- A touch is told its place from the top of the window.
local touch = cc.Touch:new()
print(touch:getId(), height(touch:getLocation())) -- prints: 0 640
touch:setTouchInfo(2, 10, 20)
print(touch:getId(), height(touch:getPreviousLocation())) -- prints: 2 620
touch:setTouchInfo(2, 15, 30)
touch:setTouchInfo(2, 15, 50)
print(height(touch:getStartLocation()), height(touch:getDelta())) -- prints: 620 -20

touch:setTouchInfo(2, 15, 50, 0.5, 4)
print(touch:getCurrentForce(), touch:getMaxForce()) -- prints: 0.5 4
