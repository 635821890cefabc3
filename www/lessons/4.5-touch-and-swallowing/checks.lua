return {
    dialect = "quick3",
    {
        title = {
            en = "Both hear the whole of a tap on the star",
            zh = "点击星星时，两者都收到完整的触摸",
        },
        prepare = "",
        taps = "480,320@2",
        prints = { "star began", "moon began", "star ended", "moon ended" },
    },
    {
        title = {
            en = "Beside the star, only the moon hears it",
            zh = "点在星星旁边时，只有月亮收到",
        },
        prepare = "",
        taps = "530,320@2",
        prints = { "moon began", "moon ended" },
    },
}
