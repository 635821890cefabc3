---@alias cc.Point { x: number, y: number }

local SMALLEST_ANGLE = 1.192092896e-7

---Makes a point, or copies one.
---@param x number|cc.Point
---@param y number?
---@return cc.Point
function cc.p(x, y)
    if y == nil then
        ---@cast x cc.Point
        return { x = x.x, y = x.y }
    end
    return { x = x, y = y }
end

---Keeps `value` between two bounds, given in either order.
---@param value number
---@param bound number
---@param otherBound number
---@return number
function cc.clampf(value, bound, otherBound)
    local low, high = math.min(bound, otherBound), math.max(bound, otherBound)
    return math.max(low, math.min(value, high))
end

---@param a cc.Point
---@param b cc.Point
---@return cc.Point
function cc.pAdd(a, b)
    return { x = a.x + b.x, y = a.y + b.y }
end

---@param a cc.Point
---@param b cc.Point
---@return cc.Point
function cc.pSub(a, b)
    return { x = a.x - b.x, y = a.y - b.y }
end

---@param point cc.Point
---@param factor number
---@return cc.Point
function cc.pMul(point, factor)
    return { x = point.x * factor, y = point.y * factor }
end

---@param a cc.Point
---@param b cc.Point
---@return cc.Point
function cc.pMidpoint(a, b)
    return cc.pMul(cc.pAdd(a, b), 0.5)
end

---The point that lies `fraction` of the way from `a` to `b`.
---@param a cc.Point
---@param b cc.Point
---@param fraction number
---@return cc.Point
function cc.pLerp(a, b, fraction)
    return cc.pAdd(cc.pMul(a, 1 - fraction), cc.pMul(b, fraction))
end

---@param a cc.Point
---@param b cc.Point
---@return number
function cc.pDot(a, b)
    return a.x * b.x + a.y * b.y
end

---@param a cc.Point
---@param b cc.Point
---@return number
function cc.pCross(a, b)
    return a.x * b.y - a.y * b.x
end

---@param point cc.Point
---@return number
function cc.pLengthSQ(point)
    return cc.pDot(point, point)
end

---@param point cc.Point
---@return number
function cc.pGetLength(point)
    return math.sqrt(cc.pLengthSQ(point))
end

---@param a cc.Point
---@param b cc.Point
---@return number
function cc.pDistanceSQ(a, b)
    return cc.pLengthSQ(cc.pSub(a, b))
end

---@param a cc.Point
---@param b cc.Point
---@return number
function cc.pGetDistance(a, b)
    return math.sqrt(cc.pDistanceSQ(a, b))
end

---The same direction with length 1. The origin gives (1, 0).
---@param point cc.Point
---@return cc.Point
function cc.pNormalize(point)
    local length = cc.pGetLength(point)
    if length == 0 then
        return { x = 1, y = 0 }
    end
    return { x = point.x / length, y = point.y / length }
end

---@param radians number
---@return cc.Point
function cc.pForAngle(radians)
    return { x = math.cos(radians), y = math.sin(radians) }
end

---@param point cc.Point
---@return number radians anticlockwise from the x axis
function cc.pToAngleSelf(point)
    return math.atan2(point.y, point.x)
end

---@param a cc.Point
---@param b cc.Point
---@return number radians anticlockwise from `a` to `b`
function cc.pGetAngle(a, b)
    local from, to = cc.pNormalize(a), cc.pNormalize(b)
    local radians = math.atan2(cc.pCross(from, to), cc.pDot(from, to))
    return math.abs(radians) < SMALLEST_ANGLE and 0 or radians
end

---A quarter turn anticlockwise.
---@param point cc.Point
---@return cc.Point
function cc.pPerp(point)
    return { x = -point.y, y = point.x }
end

---A quarter turn clockwise.
---@param point cc.Point
---@return cc.Point
function cc.RPerp(point)
    return { x = point.y, y = -point.x }
end

---@param point cc.Point
---@param onto cc.Point
---@return cc.Point
function cc.pProject(point, onto)
    return cc.pMul(onto, cc.pDot(point, onto) / cc.pLengthSQ(onto))
end

---Multiplies two points as complex numbers.
---@param a cc.Point
---@param b cc.Point
---@return cc.Point
function cc.pRotate(a, b)
    return { x = a.x * b.x - a.y * b.y, y = a.x * b.y + a.y * b.x }
end

---Undoes `cc.pRotate`. As in the engine, the result's y is under the key 1 instead of "y".
---@param a cc.Point
---@param b cc.Point
---@return table
function cc.pUnrotate(a, b)
    return { x = cc.pDot(a, b), [1] = cc.pCross(b, a) }
end

---@param point cc.Point
---@param pivot cc.Point
---@param radians number anticlockwise
---@return cc.Point
function cc.pRotateByAngle(point, pivot, radians)
    return cc.pAdd(pivot, cc.pRotate(cc.pSub(point, pivot), cc.pForAngle(radians)))
end

---@param point cc.Point
---@param corner cc.Point
---@param opposite cc.Point
---@return cc.Point
function cc.pGetClampPoint(point, corner, opposite)
    return {
        x = cc.clampf(point.x, corner.x, opposite.x),
        y = cc.clampf(point.y, corner.y, opposite.y),
    }
end

---@param size cc.Size
---@return cc.Point
function cc.pFromSize(size)
    return { x = size.width, y = size.height }
end

---@param a cc.Point
---@param b cc.Point
---@param tolerance number
---@return boolean
function cc.pFuzzyEqual(a, b, tolerance)
    return math.abs(a.x - b.x) <= tolerance and math.abs(a.y - b.y) <= tolerance
end

---Whether the endless lines through a, b and through c, d meet, and how far along each they do.
---@param a cc.Point
---@param b cc.Point
---@param c cc.Point
---@param d cc.Point
---@param alongFirst number? returned unchanged when a line has no length
---@param alongSecond number? likewise
---@return boolean meet
---@return number alongFirst 0 at `a`, 1 at `b`
---@return number alongSecond 0 at `c`, 1 at `d`
function cc.pIsLineIntersect(a, b, c, d, alongFirst, alongSecond)
    local first, second, gap = cc.pSub(b, a), cc.pSub(d, c), cc.pSub(a, c)
    if cc.pLengthSQ(first) == 0 or cc.pLengthSQ(second) == 0 then
        return false, alongFirst or 0, alongSecond or 0
    end

    local s, t, turn = cc.pCross(second, gap), cc.pCross(first, gap), cc.pCross(first, second)
    if turn == 0 then
        return s == 0 or t == 0, s, t
    end
    return true, s / turn, t / turn
end

---Whether the stretch from `a` to `b` meets the stretch from `c` to `d`.
---@param a cc.Point
---@param b cc.Point
---@param c cc.Point
---@param d cc.Point
---@return boolean
function cc.pIsSegmentIntersect(a, b, c, d)
    local meet, alongFirst, alongSecond = cc.pIsLineIntersect(a, b, c, d)
    return meet and alongFirst >= 0 and alongFirst <= 1 and alongSecond >= 0 and alongSecond <= 1
end

---Where the lines through a, b and through c, d meet; the origin if they do not.
---@param a cc.Point
---@param b cc.Point
---@param c cc.Point
---@param d cc.Point
---@return cc.Point
function cc.pGetIntersectPoint(a, b, c, d)
    local meet, alongFirst = cc.pIsLineIntersect(a, b, c, d)
    return meet and cc.pAdd(a, cc.pMul(cc.pSub(b, a), alongFirst)) or cc.p(0, 0)
end
