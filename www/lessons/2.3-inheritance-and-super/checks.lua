return {
    dialect = "quick3",
    {
        title = { en = "The hero has a name", zh = "英雄有名字" },
        prints = "Luna",
    },
    {
        title = {
            en = "A mage runs all three constructors",
            zh = "法师会执行三个构造函数",
        },
        probe = [[
            local mage = Mage.new("Sol")
            return mage.name, mage.title, mage.mana
        ]],
        gives = "Sol, Sol the brave, 30",
    },
    {
        title = {
            en = "Each name is on its instance, and not on a class",
            zh = "名字在实例上，而不在类上",
        },
        probe = 'return rawget(hero, "name"), Actor.name',
        gives = "Luna, nil",
    },
    {
        title = {
            en = "It is Actor's constructor that does the work",
            zh = "名字是由 Actor 的构造函数设置的",
        },
        probe = [[
            function Actor:ctor(name)
                self.name = "Sir " .. name
            end
            return Hero.new("Sol").name
        ]],
        gives = "Sir Sol",
    },
}
