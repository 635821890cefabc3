return {
    dialect = "quick3",
    {
        title = { en = "Sol gets nothing of Luna's", zh = "Sol 不会得到 Luna 的东西" },
        prints = "0 0",
    },
    {
        title = { en = "Each hero's bag is its own", zh = "每个英雄都有自己的背包" },
        probe = [[
            local one, other = Hero.new(), Hero.new()
            one:loot("map")
            one:loot("key")
            return #one.bag, #other.bag
        ]],
        gives = "2, 0",
    },
}
