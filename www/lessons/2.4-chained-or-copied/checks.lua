return {
    dialect = "quick3",
    {
        title = { en = "The coin is worth 5", zh = "金币价值 5" },
        probe = "return coin:worth(), Coin.new():worth()",
        gives = "5, 5",
    },
    {
        title = {
            en = "It finds the method in its own peer",
            zh = "它在自己的 peer 表里找到这个方法",
        },
        probe = "return coin.worth",
        lookup = "worth",
        answeredBy = "peer",
    },
}
