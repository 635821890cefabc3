return {
    dialect = "quick3",
    {
        title = {
            en = "The prize joins the scene after half a second",
            zh = "半秒后奖品加入场景",
        },
        frames = 40,
        probe = "return prize, not tolua.isnull(prize) and prize:getParent() == scene",
        gives = "alive, true",
    },
    {
        title = { en = "Removing it afterwards frees it", zh = "之后移除它，它就被释放" },
        frames = 40,
        probe = [[
            local before = tolua.isnull(prize)
            scene:removeChild(prize)
            return before, prize
        ]],
        gives = "false, freed",
    },
}
