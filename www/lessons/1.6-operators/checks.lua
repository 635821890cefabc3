return {
    dialect = "plain",
    {
        title = { en = "tostring gives (x, y)", zh = "tostring 得到 (x, y)" },
        probe = "return tostring(Vector.new(3, 4)), tostring(Vector.new(-1, 0))",
        gives = "(3, 4), (-1, 0)",
    },
    {
        title = { en = "A sum is a vector", zh = "相加得到一个向量" },
        probe = [[
            local sum = Vector.new(1, 2) + Vector.new(10, 20)
            return sum.x, sum.y, getmetatable(sum) == Vector
        ]],
        gives = "11, 22, true",
    },
    {
        title = { en = "Adding changes neither vector", zh = "相加不会改动原来的向量" },
        probe = [[
            local a, b = Vector.new(1, 2), Vector.new(10, 20)
            local sum = a + b
            return a.x, a.y, b.x, b.y
        ]],
        gives = "1, 2, 10, 20",
    },
}
