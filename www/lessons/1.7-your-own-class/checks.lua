return {
    dialect = "plain",
    {
        title = { en = "A cat finds its legs in Animal", zh = "猫在 Animal 里找到 legs" },
        probe = [[
            local before = cat.legs
            Animal.legs = 3
            return before, cat.legs
        ]],
        gives = "4, 3",
    },
    {
        title = {
            en = "A chain of three classes works, and the nearest wins",
            zh = "三层继承也能用，且就近优先",
        },
        probe = [[
            local Kitten = class("Kitten", Cat)
            Cat.sound, Animal.sound = "meow", "?"
            return Kitten.new().sound, Kitten.new().legs
        ]],
        gives = "meow, 4",
    },
}
