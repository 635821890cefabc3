return {
    dialect = "plain",
    {
        title = { en = "A square is computed once", zh = "每个平方数只计算一次" },
        prints = { "computing 4", "16", "16" },
    },
    {
        title = { en = "That holds for any number", zh = "对任何数字都成立" },
        probe = "print(squares[9], squares[5], squares[9])",
        prints = { "computing 9", "computing 5", "81 25 81" },
    },
}
