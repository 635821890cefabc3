local WHERE = [[
    if tolua.isnull(prize) then return "freed" end
    return prize:getParent() == scene and "added" or "waiting"
]]

return {
    dialect = "quick3",
    {
        title = {
            en = "The prize is alive while it waits",
            zh = "等待期间奖品没有被销毁",
        },
        probe = WHERE,
        gives = "waiting",
    },
    {
        title = { en = "It joins the scene after half a second", zh = "半秒后它加入场景" },
        frames = 40,
        probe = WHERE,
        gives = "added",
    },
    {
        title = { en = "Removing it afterwards frees it", zh = "之后移除它，它就被销毁" },
        frames = 40,
        probe = [[
            if tolua.isnull(prize) then return "freed too early" end
            scene:removeChild(prize)
            return prize
        ]],
        gives = "freed",
    },
}
