return {
    dialect = "quick3",
    {
        title = { en = "The hero is called Luna", zh = "英雄的名字是 Luna" },
        probe = "return hero.name",
        gives = "Luna",
    },
    {
        title = {
            en = "Hit points can be given, and default to 10",
            zh = "可以指定 hp，默认为 10",
        },
        probe = [[
            local sol = Hero.new("Sol", 25)
            local vega = Hero.new("Vega")
            return sol.hp, vega.hp
        ]],
        gives = "25, 10",
    },
}
