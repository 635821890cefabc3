return {
    dialect = "quick3",
    {
        title = { en = "The tank fires on the message", zh = "坦克收到消息后开火" },
        probe = 'manager:SendMessage({ type = "FIRE" })',
        prints = "boom",
    },
    {
        title = {
            en = "With two tanks in the world, both fire, and only on FIRE",
            zh = "世界里有两辆坦克时，两辆都开火，且只响应 FIRE",
        },
        frames = 0,
        probe = [[
            manager:AddActor(manager:CreateActor("Tank"))
            manager:SendMessage({ type = "HALT" })
            manager:SendMessage({ type = "FIRE" })
        ]],
        prints = { "drawable", "entered", "boom", "boom" },
    },
}
