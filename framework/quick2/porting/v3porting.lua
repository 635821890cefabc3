-- 2.2.6 lets a program be written much as for 3.x. The engine's classes answer to the newer method
-- names by themselves. What is left is the rectangle, which in 3.x has no `origin` or `size`, and
-- two setters that are in Lua there.

---Writes 3.x's four fields into a CCRect's peer. They are copies, which the engine never reads.
---@param rect cc.Box
---@return cc.Box rect
local function withFlatFields(rect)
    local origin, size = rect.origin, rect.size
    rect.x, rect.y, rect.width, rect.height = origin.x, origin.y, size.width, size.height
    return rect
end

---@param ... any as for `CCRect`
---@return cc.Box
function cc.rect(...)
    return withFlatFields(CCRect(...))
end

for _, name in ipairs({ "getBoundingBox", "getCascadeBoundingBox" }) do
    local measureInEngine = tolua.getcfunction(cc.Node, name)
    cc.Node[name] = function(node)
        return withFlatFields(measureInEngine(node))
    end
end

-- The engine counts a nil as an argument, and would refuse what `node:pos(point)` passes on.
for _, name in ipairs({ "setPosition", "setContentSize" }) do
    local setInEngine = tolua.getcfunction(cc.Node, name)
    cc.Node[name] = function(node, first, second)
        if second and type(first) ~= "table" then
            setInEngine(node, first, second)
        else
            setInEngine(node, first)
        end
    end
end
cc.Scale9Sprite.setContentSize = cc.Node.setContentSize

cc.Node.setGlobalZOrder = cc.Node.setZOrder
