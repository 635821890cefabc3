-- Shapes for a DrawNode, from plain numbers and a table of options. A corner is `{ x, y }`.

---@class DrawStyle
---@field fillColor cc.Color? white by default; channels run from 0 to 1
---@field borderColor cc.Color?
---@field borderWidth number?
---@field segments integer? how many sides stand for a circle
---@field startAngle number? where an arc starts, in degrees
---@field endAngle number? how far it sweeps
---@field pos number[]? a circle's centre

local DrawNode = CCDrawNode

local WHITE, BLACK = ccc4f(1, 1, 1, 1), ccc4f(0, 0, 0, 1)

---@type function
local drawInEngine = tolua.getcfunction(DrawNode, "drawPolygon")

---@param corners number[][]|userdata or, as in 2.2.1, the engine's own five arguments
---@param style DrawStyle?
---@param ... any
---@return self
function DrawNode:drawPolygon(corners, style, ...)
    if type(corners) == "userdata" then
        return drawInEngine(self, corners, style, ...)
    end

    style = style or {}
    local points = CCPointArray:create(#corners)
    for _, corner in ipairs(corners) do
        points:add(ccp(corner[1], corner[2]))
    end
    local fill, border = style.fillColor or WHITE, style.borderColor or BLACK
    return drawInEngine(self, points, #corners, fill, style.borderWidth or 0, border)
end

DrawNode.drawPol = DEPRECATED(DrawNode.drawPolygon, "DrawNode.drawPol", "DrawNode.drawPolygon")

---@param radius number
---@param style DrawStyle?
---@return self
function DrawNode:drawCircle(radius, style)
    style = style or {}
    local sides, centre, corners = style.segments or 32, style.pos or { 0, 0 }, {}
    local start = style.startAngle or 0
    local stop = style.endAngle and start + style.endAngle or 360
    for side = 1, sides do
        local degrees = start + 360 * side / sides
        if degrees <= stop then
            local offset = ccpMult(ccpForAngle(math.rad(degrees)), radius)
            corners[side] = { centre[1] + offset.x, centre[2] + offset.y }
        end
    end
    return self:drawPolygon(corners, {
        fillColor = style.fillColor,
        borderColor = style.borderColor or WHITE,
        borderWidth = style.borderWidth,
    })
end

---@param area any a CCRect, `{ x, y, w, h }` by those names, or the same four in order
---@param style DrawStyle?
---@return self
function DrawNode:drawRect(area, style)
    if type(area) == "table" then
        area = area.x and CCRect(area.x, area.y, area.w, area.h) or CCRect(unpack(area, 1, 4))
    end
    local left, right, bottom, top = area:getMinX(), area:getMaxX(), area:getMinY(), area:getMaxY()
    return self:drawPolygon(
        { { left, bottom }, { left, top }, { right, top }, { right, bottom } },
        style
    )
end

---@param from number[]|cc.Point
---@param to number[]|cc.Point
---@param radius number? half the line's width; 1 by default
---@param color cc.Color? black by default
---@return self
function DrawNode:drawLine(from, to, radius, color)
    if type(from) == "table" then
        from, to = ccp(from[1], from[2]), ccp(to[1], to[2])
    end
    return self:drawSegment(from, to, radius or 1, color or BLACK)
end
