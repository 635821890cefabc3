return {
    dialect = "quick3",
    {
        title = { en = "The torch is lit, and later goes out", zh = "火把先点亮，后熄灭" },
        frames = 40,
        prints = { "lit", "out" },
    },
    {
        title = {
            en = "Any torch hears the engine's own events",
            zh = "每支火把都能收到引擎的事件",
        },
        frames = 40,
        probe = [[
            local other = Torch.new()
            print("made")
            other:addTo(scene):removeFromParent()
        ]],
        prints = { "lit", "out", "made", "lit", "out" },
    },
}
