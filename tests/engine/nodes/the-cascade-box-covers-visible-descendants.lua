local function square(x, y)
    return cc.Node:create():setContentSize(10, 10):setPosition(x, y)
end

local root = cc.Node:create():setPosition(100, 100)
assert(root:getCascadeBoundingBox().width == 0)

root:addChild(square(5, 5):addChild(square(20, 0)))
root:addChild(square(500, 500):setVisible(false))
root:addChild(cc.Node:create():setPosition(-300, -300))
local box = root:getCascadeBoundingBox()
print(box.x, box.y, box.width, box.height) -- prints: 105 105 30 10
