return {
    dialect = "quick3",
    {
        title = { en = "The tank fires on the message", zh = "坦克收到消息后开火" },
        probe = 'manager:SendMessage({ type = "FIRE" })',
        prints = "boom",
    },
    {
        title = {
            en = "Only tanks in the world fire, and only on FIRE",
            zh = "只有进入世界的坦克才开火，且只响应 FIRE",
        },
        frames = 0,
        probe = [[
            manager:CreateActor("Tank")
            manager:SendMessage({ type = "HALT" })
            manager:SendMessage({ type = "FIRE" })
        ]],
        prints = { "drawable", "boom" },
    },
}
