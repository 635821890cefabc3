-- run: --frames 3
local scene, parent = cc.Scene:create(), cc.Node:create()
cc.Director:getInstance():runWithScene(scene:addChild(parent))

local function order()
    local names = {}
    for index, child in ipairs(parent:getChildren()) do
        names[index] = child:getName()
    end
    return table.concat(names)
end

for name, z in ("a1b0c0d0"):gmatch("(%a)(%d)") do
    parent:addChild(cc.Node:create(), z, name)
end
parent:getChildByName("b"):setLocalZOrder(5):setLocalZOrder(0)
parent:getChildByName("c"):setLocalZOrder(0)
print(order()) -- prints: abcd

parent:scheduleUpdateWithPriorityLua(function()
    print(order()) -- prints: cdba
    parent:unscheduleUpdate()
end, 0)
