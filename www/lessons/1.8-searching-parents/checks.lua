return {
    dialect = "plain",
    {
        title = { en = "The duck swims and flies", zh = "鸭子会游也会飞" },
        probe = "return duck.swim and duck:swim(), duck.fly and duck:fly()",
        gives = "Dot swims, Dot flies",
    },
    {
        title = {
            en = "Of any number of parents, the first with the key wins",
            zh = "不论有几个父类，都取最先找到的值",
        },
        probe = [[
            local Class = inherit({}, { speed = 2 }, { speed = 3, size = 4 })
            return Class.speed, Class.size, Class.colour
        ]],
        gives = "2, 4, nil",
    },
    {
        title = { en = "false counts as a value", zh = "false 也算找到" },
        probe = "return inherit(Flyer, Swimmer).canDive, inherit(Swimmer, Flyer).canDive",
        gives = "false, true",
    },
    {
        title = {
            en = "It finds what a grandparent gains later",
            zh = "祖父类后来添加的字段也能找到",
        },
        probe = [[
            local Bird = {}
            local Class = inherit({}, inherit(Bird))
            Bird.wings = 2
            return Class.wings
        ]],
        gives = "2",
    },
}
