-- Scrolls down a row at a time, and notes what each row at the top of the list shows.
local SCROLL = [[
    texts, stars, cells = {}, {}, {}
    local function read(node, level)
        if not node:isVisible() then
            return
        elseif tolua.type(node) == "cc.Label" then
            texts[level] = (texts[level] or "") .. node:getString()
        elseif tolua.type(node) == "cc.Sprite" then
            stars[#stars + 1] = level
        else
            for _, child in ipairs(node:getChildren()) do
                read(child, level)
            end
        end
    end
    for level = 1, 30 do
        list:setContentOffset(cc.p(0, -7600 + (level - 1) * 80 + 10))
        local cell = list:cellAtIndex(level - 1)
        read(cell, level)
        cells[cell] = true
    end
]]

return {
    dialect = "cocos3",
    {
        title = { en = "Each row shows its own level", zh = "每一行都显示自己的关卡号" },
        prepare = SCROLL,
        probe = "return texts[1], texts[9], texts[17], texts[30]",
        gives = "Level 1, Level 9, Level 17, Level 30",
    },
    {
        title = { en = "Only every fourth level has a star", zh = "只有 4 的倍数关带星星" },
        prepare = SCROLL,
        probe = "return unpack(stars)",
        gives = "4, 8, 12, 16, 20, 24, 28",
    },
    {
        title = {
            en = "Thirty rows need no more than ten cells",
            zh = "滚过三十行，用到的单元格不超过十个",
        },
        prepare = SCROLL,
        probe = [[
            local count = 0
            for _ in pairs(cells) do
                count = count + 1
            end
            return count <= 10 and "reused" or count .. " cells"
        ]],
        gives = "reused",
    },
}
