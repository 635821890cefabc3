-- Most shapes are nodes of their own classes, which are drawn around their anchor and can be
-- changed later: `circle:setRadius(20)`.

local SOLID_LINE = 0xffff

---@class ShapeLook
---@field x number?
---@field y number?
---@field align integer? such as `display.CENTER`, the default
---@field color cc.Color? from `ccc4f`
---@field fill boolean?
---@field lineWidth number?
---@field borderWidth number? another name for `lineWidth`
---@field strippleEnabled boolean? so spelt in quick; lines stay solid here
---@field lineStripple integer?

---@param shape any
---@param size cc.Size
---@param place cc.Point where it goes unless `look` says otherwise
---@param look ShapeLook?
---@return cc.Node shape
local function dressed(shape, size, place, look)
    look = checktable(look)
    shape:setFill(checkbool(look.fill))
    shape:setLineColor(look.color or shape:getLineColor())
    shape:setLineWidth(look.lineWidth or look.borderWidth or shape:getLineWidth())
    shape:setLineStippleEnabled(checkbool(look.strippleEnabled))
    shape:setLineStipple(look.lineStripple or SOLID_LINE)
    shape:setContentSize(size)
    return shape:align(look.align or display.CENTER, look.x or place.x, look.y or place.y)
end

---@param radius number
---@param look ShapeLook?
---@return cc.Node
function display.newCircle(radius, look)
    return dressed(CCCircleShape:create(radius), CCSize(2 * radius, 2 * radius), CCPoint(), look)
end

---@param width any a number; or a CCSize or CCRect, which then stands for the height too
---@param height any
---@param look ShapeLook?
---@return cc.Node?
function display.newRect(width, height, look)
    local kind, area = tolua.type(width), nil
    if kind == "CCRect" then
        area, look = width, height
    elseif kind == "CCSize" then
        area, look = CCRect(0, 0, width.width, width.height), height
    elseif type(width) == "userdata" then
        printError("display.newRect() - invalid parameters")
        return nil
    else
        area = CCRect(0, 0, width, height)
    end
    return dressed(CCRectShape:create(area.size), area.size, area.origin, look)
end

---An open line through the corners, until `setClose(true)`.
---@param corners number[][] each as `{ x, y }`
---@param scale number? multiplies every coordinate
---@return cc.Node
function display.newPolygon(corners, scale)
    local factor, points = type(scale) == "number" and scale or 1, CCPointArray:create(#corners)
    for _, corner in ipairs(corners) do
        points:add(ccp(corner[1] * factor, corner[2] * factor))
    end
    return CCPolygonShape:create(points)
end

---@return cc.DrawNode
function display.newDrawNode()
    return CCDrawNode:create()
end

---@param radius number
---@param style table? as for `CCDrawNode:drawCircle`, and `x` and `y`
---@return cc.DrawNode
function display.newSolidCircle(radius, style)
    style = style or {}
    return display.newDrawNode():drawCircle(radius, style):pos(style.x or 0, style.y or 0)
end
