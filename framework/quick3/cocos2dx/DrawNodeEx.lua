---@class cc.DrawNode
local DrawNode = cc.DrawNode

---@type function
local drawInEngine = tolua.getcfunction(DrawNode, "drawPolygon")

---Replaces the engine's five positional arguments with a table of options.
---@param points cc.Point[]
---@param style { fillColor: cc.Color?, borderWidth: number?, borderColor: cc.Color? }?
---@return self
function DrawNode:drawPolygon(points, style)
    style = style or {}
    local fill = style.fillColor or cc.c4f(1, 1, 1, 1)
    local border = style.borderColor or cc.c4f(0, 0, 0, 1)
    drawInEngine(self, points, #points, fill, style.borderWidth or 0, border)
    return self
end
