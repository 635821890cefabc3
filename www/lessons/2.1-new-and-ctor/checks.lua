return {
    dialect = "quick3",
    {
        title = { en = "The hero is called Luna", zh = "英雄的名字是 Luna" },
        probe = "return hero.name",
        gives = "Luna",
    },
    {
        title = {
            en = "new takes a name and hit points, which default to 10",
            zh = "可以指定名字和 hp，hp 默认为 10",
        },
        probe = [[
            local sol = Hero.new("Sol", 25)
            local vega = Hero.new("Vega")
            return sol.name, sol.hp, vega.hp
        ]],
        gives = "Sol, 25, 10",
    },
}
