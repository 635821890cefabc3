return {
    dialect = "plain",
    {
        title = { en = "A purse spends only what it has", zh = "钱包不会透支" },
        probe = [[
            local own = newPurse(5)
            return own:spend(6), own:spend(5), own:count()
        ]],
        gives = "false, true, 0",
    },
    {
        title = { en = "Each purse has its own coins", zh = "每个钱包各有各的金币" },
        probe = [[
            local first, second = newPurse(10), newPurse(20)
            first:spend(1)
            return first:count(), second:count()
        ]],
        gives = "9, 20",
    },
    {
        title = {
            en = "Writing to its fields changes nothing",
            zh = "改写字段影响不了金币数",
        },
        probe = [[
            local own = newPurse(10)
            own:spend(3)
            for key, value in pairs(own) do
                if type(value) ~= "function" then
                    own[key] = 999
                end
            end
            rawset(own, "_coins", 999)
            return own:count()
        ]],
        gives = "7",
    },
    {
        title = {
            en = "No table in reach holds the number",
            zh = "外面能访问到的表里都没有这个数",
        },
        probe = [[
            local seen = {}
            local function holds(value)
                if type(value) ~= "table" or seen[value] then
                    return value == 4321
                end
                seen[value] = true
                for _, field in pairs(value) do
                    if holds(field) then
                        return true
                    end
                end
                return holds(getmetatable(value))
            end
            return holds({ newPurse(4321), _G }) and "in reach" or "private"
        ]],
        gives = "private",
    },
}
