return {
    dialect = "quick3",
    {
        title = { en = "A card has its rank", zh = "卡牌有点数" },
        probe = "return Card:create(12).rank, Card.rank",
        gives = "12, nil",
    },
    {
        title = { en = "A card that cannot be set up is nil", zh = "初始化失败时得到 nil" },
        probe = "return Card:create(14)",
        gives = "nil",
    },
}
