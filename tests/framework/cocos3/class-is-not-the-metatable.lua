-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local Point = class("Point")
function Point:__tostring()
    return "a point"
end

local point = Point.new()
assert(getmetatable(point) ~= Point and getmetatable(point).__index == Point)
assert(tostring(point):find("^table: "))
