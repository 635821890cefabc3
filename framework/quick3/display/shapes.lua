-- Each shape is a DrawNode. Its colours run from 0 to 1 (`cc.c4f`), and its content size stays
-- zero, so a shape has no touch area of its own.

---@class ShapeOptions
---@field fillColor cc.Color? clear by default
---@field borderColor cc.Color? black by default
---@field borderWidth number?
---@field scale number? multiplies every coordinate
---@field x number? a circle's centre
---@field y number?
---@field segments integer? how many sides stand for a circle
---@field startAngle number? where an arc starts, in degrees
---@field endAngle number? how far it sweeps

local host = require("moonlens.host")

local BLACK, CLEAR = cc.c4f(0, 0, 0, 1), cc.c4f(1, 1, 1, 0)

---@param corners number[][] each as `{ x, y }`
---@param options ShapeOptions
---@return cc.Point[]
local function toPoints(corners, options)
    local scale, points = checknumber(options.scale or 1), {}
    for index, corner in ipairs(corners) do
        points[index] = cc.p(corner[1] * scale, corner[2] * scale)
    end
    return points
end

-- quick keeps a few 2.x methods on its shapes, which do nothing there either.
local oldMethods = {}
for _, name in ipairs({ "setLineStipple", "setLineStippleEnabled", "setLineColor" }) do
    oldMethods[name] = function()
        host.warnOfIgnored("cc.DrawNode:" .. name, "quick 3.3's own shapes ignore it too", false)
    end
end

---@return cc.DrawNode
function display.newDrawNode()
    return cc.DrawNode:create()
end

---@param corners number[][] each as `{ x, y }`
---@param options ShapeOptions?
---@param canvas cc.DrawNode? a node to draw on, in place of a new one
---@return cc.DrawNode
function display.newPolygon(corners, options, canvas)
    options = checktable(options)
    canvas = canvas or display.newDrawNode()
    for name, method in pairs(oldMethods) do
        canvas[name] = method
    end
    return canvas:drawPolygon(toPoints(corners, options), {
        fillColor = options.fillColor or CLEAR,
        borderColor = options.borderColor or BLACK,
        borderWidth = checknumber(options.borderWidth or 0.5),
    })
end

---@param rect cc.Rect
---@param options ShapeOptions?
---@return cc.DrawNode
function display.newRect(rect, options)
    local left, bottom = rect.x or 0, rect.y or 0
    local right, top = left + rect.width, bottom + rect.height
    return display.newPolygon(
        { { left, bottom }, { right, bottom }, { right, top }, { left, top } },
        options
    )
end

---@param radius number
---@param options ShapeOptions
---@return number[][]
local function circleCorners(radius, options)
    local sides, corners = options.segments or 32, {}
    local start = math.angle2radian(options.startAngle or 0)
    local stop = options.endAngle and start + math.angle2radian(options.endAngle) or 2 * math.pi
    for side = 1, sides do
        local angle = start + side * (2 * math.pi / sides)
        if angle <= stop then
            local x, y = radius * math.cos(angle), radius * math.sin(angle)
            corners[side] = { (options.x or 0) + x, (options.y or 0) + y }
        end
    end
    return corners
end

---A circle with the extra methods `setRadius` and `setLineColor`.
---@param radius number
---@param options ShapeOptions?
---@return cc.DrawNode
function display.newCircle(radius, options)
    local style = checktable(options)
    local circle = display.newPolygon(circleCorners(radius, style), style)
    circle.radius, circle.params = radius, style

    ---@param newRadius number
    function circle:setRadius(newRadius)
        self:clear()
        display.newPolygon(circleCorners(newRadius, style), style, self)
    end

    ---As in quick, this also brings back the first radius.
    ---@param color cc.Color
    function circle:setLineColor(color)
        style.borderColor = color
        self:setRadius(radius)
    end

    return circle
end

---@param radius number
---@param options { x: number?, y: number?, color: cc.Color? }
---@return cc.DrawNode
function display.newSolidCircle(radius, options)
    local disc = display.newDrawNode()
    disc:drawDot(cc.p(options.x or 0, options.y or 0), radius or 0, options.color or BLACK)
    return disc
end

---A line between the first two points. Any others are ignored.
---@param ends number[][] each as `{ x, y }`
---@param options ShapeOptions?
---@return cc.DrawNode
function display.newLine(ends, options)
    options = options or {}
    local points, line = toPoints(ends, options), display.newDrawNode()
    line:drawSegment(
        points[1],
        points[2],
        (options.borderWidth or 1) / 2,
        options.borderColor or BLACK
    )
    return line
end
