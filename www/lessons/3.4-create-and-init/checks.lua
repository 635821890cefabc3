return {
    dialect = "quick3",
    {
        title = {
            en = "The card has its rank, and the class has none",
            zh = "点数在卡牌上，不在类上",
        },
        probe = "return Card:create(12).rank, Card.rank",
        gives = "12, nil",
    },
    {
        title = { en = "A card that cannot be set up is nil", zh = "初始化失败时得到 nil" },
        probe = [[
            local bad = Card:create(14)
            return type(bad)
        ]],
        gives = "nil",
    },
    {
        title = { en = "It is init that decides", zh = "成败由 init 决定" },
        probe = [[
            function Card:init() return false end
            local refused = Card:create(7)
            return type(refused)
        ]],
        gives = "nil",
    },
}
