local function named(name)
    local node = display.newNode()
    node:setName(name)
    return node
end
local root = display.newNode():add(named("coin-1")):add(named("bag"):add(named("coin-2")))

local function count(name)
    return #cc.utils:findChildren(root, name)
end
print(count("coin-1"), count("coin"), count("coin.*"), count("//coin.*"), count("bag/coin-2")) -- prints: 1 0 1 2 1
