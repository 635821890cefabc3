return {
    dialect = "plain",
    {
        title = { en = "The hero greets Sol", zh = "英雄向 Sol 问好" },
        prints = "Hello, Sol, I am Luna",
    },
    {
        title = {
            en = "Another table can borrow the method",
            zh = "别的表也能借用这个方法",
        },
        probe = [[
            local stranger = { name = "Vega", greet = hero.greet }
            return stranger:greet("Luna")
        ]],
        gives = "Hello, Luna, I am Vega",
    },
}
