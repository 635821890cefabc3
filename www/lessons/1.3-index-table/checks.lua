return {
    dialect = "plain",
    {
        title = { en = "Both monsters have 10 hit points", zh = "两只怪物的 hp 都是 10" },
        prints = { "10", "10" },
    },
    {
        title = { en = "The bat's hp comes from Monster", zh = "蝙蝠的 hp 来自 Monster" },
        probe = "return bat.hp",
        lookup = "hp",
        answeredBy = "Monster",
    },
}
