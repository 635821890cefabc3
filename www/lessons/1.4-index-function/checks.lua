return {
    dialect = "plain",
    {
        title = { en = "A square is computed once", zh = "每个平方数只计算一次" },
        prints = { "computing 4", "16", "16" },
    },
    {
        title = { en = "That holds for any number", zh = "对任何数字都成立" },
        probe = "return squares[9], rawget(squares, 9)",
        gives = "81, 81",
    },
}
