-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local canvas, ink = cc.DrawNode:create(), cc.c4f(1, 0, 0, 1)
local a, b, c, d = cc.p(0, 0), cc.p(40, 0), cc.p(40, 30), cc.p(0, 30)
local corners = { a, b, c, d }
print(canvas:getLineWidth(), canvas:setLineWidth(5):getLineWidth()) -- prints: 2 5

local function results(name, ...)
    return select("#", canvas[name](canvas, ...))
end
print(results("drawTriangle", a, b, c, ink), results("drawPoint", a, 3, ink)) -- prints: 1 1
print(results("drawLine", a, b, ink), results("drawRect", a, c, ink)) -- prints: 1 1
print(results("drawQuadBezier", a, b, c, 9, ink), results("drawCubicBezier", a, b, c, d, 9, ink)) -- prints: 1 1

-- Those that take a list were bound by hand, and return nothing.
print(results("drawPoly", corners, 4, true, ink), results("drawSolidPoly", corners, 4, ink)) -- prints: 0 0
print(results("drawPoints", corners, 4, ink), results("drawCatmullRom", corners, 9, ink)) -- prints: 0 0
print(results("drawCardinalSpline", corners, 0.5, 9, ink), canvas:getContentSize().width) -- prints: 0 0
