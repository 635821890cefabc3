return {
    dialect = "plain",
    {
        title = { en = "tostring gives (x, y)", zh = "tostring 得到 (x, y)" },
        probe = "return tostring(Vector.new(3, 4))",
        gives = "(3, 4)",
    },
    {
        title = { en = "A sum is a new vector", zh = "相加得到一个新向量" },
        probe = [[
            local one = Vector.new(1, 2)
            local sum = one + Vector.new(10, 20)
            return sum.x, sum.y, getmetatable(sum) == Vector, one.x
        ]],
        gives = "11, 22, true, 1",
    },
}
