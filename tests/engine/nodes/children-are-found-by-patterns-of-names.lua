local root, enemies = cc.Node:create(), cc.Node:create()
root:addChild(enemies, 0, "enemies"):addChild(cc.Node:create(), 0, "boss-door")
for _, name in ipairs({ "boss1", "imp", "boss22" }) do
    enemies:addChild(cc.Node:create(), 0, name)
end

local function find(query)
    local names = cc.utils:findChildren(root, query)
    for index, node in ipairs(names) do
        names[index] = node:getName()
    end
    print(table.concat(names, " "))
end

find("boss-door") -- prints: boss-door
find("enemies/boss[[:digit:]]") -- prints: boss1
find("//boss\\w+") -- prints: boss1 boss22
find("imp/..") -- prints: imp
root:enumerateChildren("//boss.*", function(node)
    print(node:getName())
    return node:getParent() == enemies
end)
-- prints: boss-door
-- prints: boss1
