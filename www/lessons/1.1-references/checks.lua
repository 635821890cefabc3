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
            en = "A new monster has every field of the template",
            zh = "新怪物带有模板的所有字段",
        },
        probe = [[
            template.speed = 4
            local monster = spawn()
            return monster.name, monster.speed, monster == template
        ]],
        gives = "Slime, 4, false",
    },
}
