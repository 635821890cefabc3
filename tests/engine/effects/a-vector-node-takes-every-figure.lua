-- run: --dialect quick3 --frames 1
-- heavy
local node, ink = cc.NVGDrawNode:create(), cc.c4f(1, 0, 0, 1)
local a, b, c, d = cc.p(0, 0), cc.p(0, 9), cc.p(9, 9), cc.p(9, 0)
for _, call in ipairs({
    { "drawPoint", a, ink },
    { "drawPoints", { a, b }, 2, ink },
    { "drawLine", a, b, ink },
    { "drawQuadBezier", a, b, c, ink },
    { "drawCubicBezier", a, b, c, d, ink },
    { "drawCircle", a, 5, ink },
    { "drawDot", a, 5, ink },
    { "drawSolidCircle", a, 5, ink },
    { "drawArc", a, 5, 0, 90, 2, ink },
    { "drawRect", a, b, c, d, ink },
    { "drawSolidRect", a, c, ink },
    { "drawPolygon", { a, b, c }, 3, true, ink },
    { "drawSolidPolygon", { a, b, c }, 3, ink },
    { "setPoints", { a, b }, 2 },
    { "setRadius", 3 },
    { "setColor", ink },
    { "setLineColor", ink },
    { "setLineWidth", 2 },
    { "setFill", true },
    { "setFillColor", ink },
    { "setOpacityf", 0.5 },
    { "clear" },
}) do
    node[call[1]](node, unpack(call, 2))
end
-- Its `setColor` is the line's, and no figure gives the node a size.
print(node:getColor().g, node:getContentSize().width) -- prints: 255 0
for _ = 0, 100000 do
    node:addPoint(a) -- error: too many points in an NVGDrawNode
end
