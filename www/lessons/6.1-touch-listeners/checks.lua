return {
    dialect = "cocos3",
    {
        title = { en = "Each sprite hears its own tap", zh = "点谁，谁响应" },
        taps = { "240,350@2", "700,290@6" },
        prints = { "moon", "hero" },
    },
    {
        title = { en = "A tap beside them is not claimed", zh = "点在空白处没有响应" },
        taps = { "480,320@2", "280,420@5", "760,320@8" },
        frames = 12,
        prints = {},
    },
    {
        title = {
            en = "It works on a shelf that has moved and grown",
            zh = "货架移动、放大之后仍然正确",
        },
        prepare = "shelf:move(480, 160):setScale(2)",
        taps = { "280,320@2", "950,230@6" },
        prints = "hero",
    },
    {
        title = {
            en = "Where they overlap, only the one in front hears",
            zh = "重叠时只有上层的响应",
        },
        prepare = "hero:move(-200, 0)",
        taps = { "280,320@2", "338,320@6" },
        prints = { "hero", "moon" },
    },
}
