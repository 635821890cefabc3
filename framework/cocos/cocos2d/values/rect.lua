---@alias cc.Size { width: number, height: number }

---@class cc.Rect
---@field x number the left edge
---@field y number the bottom edge
---@field width number
---@field height number

---@param width number
---@param height number
---@return cc.Size
function cc.size(width, height)
    return { width = width, height = height }
end

---@param x number
---@param y number
---@param width number
---@param height number
---@return cc.Rect
function cc.rect(x, y, width, height)
    return { x = x, y = y, width = width, height = height }
end

---@param rect cc.Rect
---@return number
function cc.rectGetMinX(rect)
    return rect.x
end

---@param rect cc.Rect
---@return number
function cc.rectGetMidX(rect)
    return rect.x + rect.width / 2
end

---@param rect cc.Rect
---@return number
function cc.rectGetMaxX(rect)
    return rect.x + rect.width
end

---@param rect cc.Rect
---@return number
function cc.rectGetMinY(rect)
    return rect.y
end

---@param rect cc.Rect
---@return number
function cc.rectGetMidY(rect)
    return rect.y + rect.height / 2
end

---@param rect cc.Rect
---@return number
function cc.rectGetMaxY(rect)
    return rect.y + rect.height
end

local right, top = cc.rectGetMaxX, cc.rectGetMaxY

---Edges count as inside.
---@param rect cc.Rect
---@param point cc.Point
---@return boolean
function cc.rectContainsPoint(rect, point)
    local x, y = point.x, point.y
    return x >= rect.x and x <= right(rect) and y >= rect.y and y <= top(rect)
end

---Rectangles that only touch count as intersecting.
---@param a cc.Rect
---@param b cc.Rect
---@return boolean
function cc.rectIntersectsRect(a, b)
    return a.x <= right(b) and b.x <= right(a) and a.y <= top(b) and b.y <= top(a)
end

---Despite its name, the engine's function is true only when `b` lies strictly inside `a`.
---@param a cc.Rect
---@param b cc.Rect
---@return boolean
function cc.rectEqualToRect(a, b)
    return a.x < b.x and a.y < b.y and right(a) > right(b) and top(a) > top(b)
end

---The smallest rectangle that holds both.
---@param a cc.Rect
---@param b cc.Rect
---@return cc.Rect
function cc.rectUnion(a, b)
    local x, y = math.min(a.x, b.x), math.min(a.y, b.y)
    return cc.rect(x, y, math.max(right(a), right(b)) - x, math.max(top(a), top(b)) - y)
end

---The part that both cover. Its width or height is negative if there is none.
---@param a cc.Rect
---@param b cc.Rect
---@return cc.Rect
function cc.rectIntersection(a, b)
    local x, y = math.max(a.x, b.x), math.max(a.y, b.y)
    return cc.rect(x, y, math.min(right(a), right(b)) - x, math.min(top(a), top(b)) - y)
end
