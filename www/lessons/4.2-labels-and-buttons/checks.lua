return {
    dialect = "quick3",
    {
        title = { en = "At first the label invites a press", zh = "起初标签提示点击按钮" },
        shows = "Press the button",
    },
    {
        title = { en = "One click is counted", zh = "点一次就计一次" },
        taps = "480,280@2",
        shows = "Clicks: 1",
    },
    {
        title = { en = "Two clicks are counted", zh = "点两次就计两次" },
        taps = { "480,280@2", "480,280@5" },
        shows = "Clicks: 2",
    },
}
