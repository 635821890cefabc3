return {
    dialect = "quick3",
    {
        title = { en = "A purse takes listeners", zh = "钱包可以添加监听" },
        probe = "return type(purse.addEventListener)",
        gives = "function",
    },
    {
        title = {
            en = "Each change is announced with the new total",
            zh = "每次变化都通知最新的总数",
        },
        probe = [[
            local other = Purse.new()
            other:addEventListener("CHANGED", function(event)
                print(event.gold)
            end)
            other:add(5)
            other:add(2)
            purse:add(100)
        ]],
        prints = { "5", "7" },
    },
}
