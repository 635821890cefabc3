local parent = cc.Node:create()
local seen = setmetatable({}, { __mode = "k" })
do
    local child = cc.Node:create()
    child.inventory = { "sword" }
    seen[child] = true
    parent:addChild(child, 0, 7)
end
collectgarbage()
assert(seen[parent:getChildByTag(7)])
assert(parent:getChildByTag(7).inventory[1] == "sword")

parent:getChildByTag(7):release()
parent:removeChildByTag(7)
collectgarbage()
assert(next(seen) == nil)
