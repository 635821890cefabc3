return {
    dialect = "quick3",
    {
        title = {
            en = "The sprite has its image before ctor runs",
            zh = "ctor 执行前，精灵已经有了图片",
        },
        prints = { "factory", "ctor 128" },
    },
    {
        title = {
            en = "The factory alone loads any image, such as hero.png, 96 wide",
            zh = "只靠工厂函数就能加载任意图片，比如宽 96 的 hero.png",
        },
        probe = [[
            function Badge:ctor() end
            return Badge.new("hero.png"):getContentSize().width
        ]],
        gives = "96",
    },
}
