-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local root = cc.Node:create()
for _, name in ipairs({ "ab", "a-b", "a_b", "a1", "a123", "imp", "敌人甲" }) do
    root:addChild(cc.Node:create(), 0, name)
end

local function find(query)
    local names = { ">" }
    root:enumerateChildren(query, function(node)
        names[#names + 1] = node:getName()
    end)
    print(table.concat(names, " "))
end

find("imp|ab") -- prints: > ab imp
find("a(-|_)?b") -- prints: > ab a-b a_b
find("a\\d{2,40}") -- prints: > a123
find("a.*?b") -- prints: > ab a-b a_b
find("a\\W.") -- prints: > a-b
find("a\\b.*") -- prints: > a-b
find("a[[:punct:]]b") -- prints: > a-b a_b
find("a\\x62") -- prints: > ab
find("敌人.") -- prints: >
find("敌人...") -- prints: > 敌人甲
find(("a?"):rep(200) .. "b") -- prints: > ab
find(("[a-z0-9_]*"):rep(50) .. "3") -- prints: > a123
