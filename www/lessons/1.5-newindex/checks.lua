return {
    dialect = "plain",
    {
        title = { en = "Both writes are reported", zh = "两次写入都输出了 set" },
        prints = { "set hp 10", "set hp 7", "7" },
    },
    {
        title = {
            en = "So are writes to a field that was there from the start",
            zh = "一开始就有的字段也一样",
        },
        probe = [[
            local pet = watched({ name = "Mo" })
            print(pet.name)
            pet.name = "Bo"
            print(pet.name, hero.name)
        ]],
        prints = { "Mo", "set name Bo", "Bo Luna" },
    },
}
