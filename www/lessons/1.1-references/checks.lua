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
            en = "Each monster is a new table, with a copy of every field",
            zh = "每只怪物都是新表，复制了模板的所有字段",
        },
        probe = [[
            template.speed = 4
            local one, other = spawn(), spawn()
            template.speed = 9
            return one.name, one.speed, one == other
        ]],
        gives = "Slime, 4, false",
    },
}
