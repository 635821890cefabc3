return {
    dialect = "quick3",
    {
        title = { en = "The coin is worth 5", zh = "金币价值 5" },
        probe = "return coin:worth(), Coin.new():worth()",
        gives = "5, 5",
    },
    {
        title = {
            en = "The method was copied into its peer",
            zh = "方法已复制到它的 peer 表里",
        },
        probe = "return coin.worth",
        lookup = "worth",
        answeredBy = "peer",
    },
    {
        title = {
            en = "The method is still defined on Coin",
            zh = "方法仍然定义在 Coin 上",
        },
        probe = "return type(Coin.worth)",
        gives = "function",
    },
}
