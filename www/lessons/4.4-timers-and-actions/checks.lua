return {
    dialect = "quick3",
    {
        title = {
            en = "The ticking stops when the bomb is defused",
            zh = "拆除炸弹后 tick 停止",
        },
        frames = 150,
        prints = { "tick", "tick", "defused" },
    },
    {
        title = {
            en = "It also stops if the bomb is removed early",
            zh = "提前移除炸弹也会停止",
        },
        prepare = [[
            scene:performWithDelay(function()
                bomb:removeFromParent()
            end, 0.5)
        ]],
        frames = 58,
        prints = "tick",
    },
}
