return {
    dialect = "quick3",
    {
        title = {
            en = "The first frame of work adds ten items",
            zh = "开始加载的第一帧添加十个物品",
        },
        frames = 2,
        probe = "return bag:getChildrenCount()",
        gives = "10",
    },
    {
        title = { en = "The next frame makes it twenty", zh = "下一帧增加到二十个" },
        frames = 3,
        probe = "return bag:getChildrenCount()",
        gives = "20",
    },
    {
        title = {
            en = "All 25 arrive, and the message is printed once",
            zh = "25 个全部加载，消息只输出一次",
        },
        prints = "25 items, at most 10 a frame",
    },
}
