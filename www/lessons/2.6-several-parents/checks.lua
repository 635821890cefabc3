return {
    dialect = "cocos3",
    {
        title = {
            en = "The duck flies, and has legs and wings",
            zh = "鸭子会飞，有腿也有翅膀",
        },
        prints = "flies 2 2",
    },
    {
        title = { en = "It inherits Flyer's own method", zh = "它继承的正是 Flyer 的方法" },
        probe = 'return duck.move == Flyer.move, rawget(Duck, "move")',
        gives = "true, nil",
    },
    {
        title = {
            en = "Both parents' constructors run, with the new duck as self",
            zh = "两个父类的构造函数都执行了，且 self 是新实例",
        },
        probe = [[
            function Walker:ctor()
                self.legs = 4
            end
            function Flyer:ctor()
                self.wings = 6
            end
            local odd = Duck:create()
            return rawget(odd, "legs"), rawget(odd, "wings")
        ]],
        gives = "4, 6",
    },
}
