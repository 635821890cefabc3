return {
    dialect = "quick3",
    {
        title = {
            en = "The alarm rings with its owner and the event",
            zh = "闹钟响起时，输出主人的名字和事件里的次数",
        },
        frames = 30,
        prints = "Luna 3",
    },
    {
        title = { en = "It does not ring early", zh = "它不会提前响" },
        frames = 5,
        prints = {},
    },
    {
        title = {
            en = "It works for any owner and event",
            zh = "换一个主人和事件也没问题",
        },
        frames = 0,
        probe = [[
            function Alarm:later(callback)
                callback({ times = 5 })
            end
            Alarm.new("Sol")
        ]],
        prints = "Sol 5",
    },
}
