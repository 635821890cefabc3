return {
    dialect = "plain",
    {
        title = {
            en = "Hurting one monster leaves the other whole",
            zh = "伤害一只怪物不影响另一只",
        },
        prints = "10",
    },
    {
        title = {
            en = "A monster is a new table, with every field of the template",
            zh = "怪物是一个新表，带有模板的所有字段",
        },
        probe = [[
            template.speed = 4
            local monster = spawn()
            return monster.name, monster.speed, monster == template
        ]],
        gives = "Slime, 4, false",
    },
}
