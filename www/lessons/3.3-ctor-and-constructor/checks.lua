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
        title = { en = "Any image can be asked for", zh = "可以指定任意图片" },
        probe = 'return Badge.new("hero.png"):getContentSize().width',
        gives = "96",
    },
}
