-- Points, sizes and rectangles are userdata, made by calling their class: `CCPoint(1, 2)`. Their
-- fields are properties, so reading `point.x` calls a function of the engine. Getters give copies,
-- and changing one never moves a node.

---@param Class table
---@return fun(...): any make a plain function that calls the class
local function maker(Class)
    return function(...)
        return Class(...)
    end
end

ccp, CCPointMake = maker(CCPoint), maker(CCPoint)
CCSizeMake, CCRectMake = maker(CCSize), maker(CCRect)

cc.p, cc.point, cc.size, cc.BezierConfig = CCPoint, CCPoint, CCSize, ccBezierConfig
cc.PointMake, cc.SizeMake, cc.RectMake = CCPointMake, CCSizeMake, CCRectMake

clampf = cc.clampf

-- Vectors. Most are methods of CCPoint under other names. The rest come from 3.x, where a point is
-- a table, and so their results are converted.

---@param compute fun(...): cc.Point
---@return fun(...): cc.Point
local function givingPoint(compute)
    return function(...)
        return CCPoint(compute(...))
    end
end

local VECTOR_FUNCTIONS = {
    Add = givingPoint(cc.pAdd),
    AngleSigned = CCPoint.getAngle,
    Clamp = givingPoint(cc.pGetClampPoint),
    Cross = CCPoint.cross,
    Distance = CCPoint.getDistance,
    DistanceSQ = CCPoint.getDistanceSq,
    Dot = CCPoint.dot,
    ForAngle = givingPoint(cc.pForAngle),
    FromSize = maker(CCPoint),
    FuzzyEqual = CCPoint.fuzzyEquals,
    IntersectPoint = givingPoint(cc.pGetIntersectPoint),
    Length = CCPoint.getLength,
    LengthSQ = CCPoint.getLengthSq,
    Lerp = CCPoint.lerp,
    LineIntersect = cc.pIsLineIntersect,
    Midpoint = givingPoint(cc.pMidpoint),
    Mult = givingPoint(cc.pMul),
    Normalize = CCPoint.normalize,
    Perp = CCPoint.getPerp,
    Project = CCPoint.project,
    RPerp = CCPoint.getRPerp,
    Rotate = CCPoint.rotate,
    RotateByAngle = CCPoint.rotateByAngle,
    SegmentIntersect = cc.pIsSegmentIntersect,
    Sub = givingPoint(cc.pSub),
    ToAngle = CCPoint.getAngle,
    Unrotate = CCPoint.unrotate,
}

---@param point cc.Point
---@return cc.Point
function VECTOR_FUNCTIONS.Neg(point)
    return CCPoint(-point.x, -point.y)
end

---@param a cc.Point
---@param b cc.Point
---@return cc.Point
function VECTOR_FUNCTIONS.CompMult(a, b)
    return CCPoint(a.x * b.x, a.y * b.y)
end

---@param a any a CCPoint
---@param b cc.Point
---@return number radians between the two, never negative
function VECTOR_FUNCTIONS.Angle(a, b)
    return math.abs(a:getAngle(b))
end

-- Each has two names: ccpAdd is cc.PointAdd.
for name, compute in pairs(VECTOR_FUNCTIONS) do
    _G["ccp" .. name], cc["Point" .. name] = compute, compute
end

-- From text, as property lists have it: "{1,2}" and "{{1,2},{3,4}}". Other text gives zeros.

---@param Class table
---@param count integer
---@return fun(text: string): any
local function parser(Class, count)
    return function(text)
        local numbers = {}
        for piece in text:gmatch("[^{},]+") do
            numbers[#numbers + 1] = tonumber(piece)
        end
        return #numbers == count and Class(unpack(numbers)) or Class()
    end
end

CCPointFromString, CCSizeFromString = parser(CCPoint, 2), parser(CCSize, 2)
CCRectFromString = parser(CCRect, 4)
cc.PointFromString, cc.SizeFromString = CCPointFromString, CCSizeFromString
cc.RectFromString = CCRectFromString

-- To and from plain tables, which `dump`, `clone` and `json` can see into

---@param point cc.Point
---@return { x: number, y: number }
function cc.point2t(point)
    return { x = point.x, y = point.y }
end

---@param size cc.Size
---@return { width: number, height: number }
function cc.size2t(size)
    return { width = size.width, height = size.height }
end

---@param rect cc.Box
---@return { origin: table, size: table }
function cc.rect2t(rect)
    return { origin = cc.point2t(rect.origin), size = cc.size2t(rect.size) }
end

---@param fields { x: number, y: number }
---@return cc.Point
function cc.t2point(fields)
    return CCPoint(fields.x, fields.y)
end

---@param fields { width: number, height: number }
---@return cc.Size
function cc.t2size(fields)
    return CCSize(fields.width, fields.height)
end

---@param fields { origin: table, size: table }
---@return cc.Box
function cc.t2rect(fields)
    return CCRect(fields.origin.x, fields.origin.y, fields.size.width, fields.size.height)
end
