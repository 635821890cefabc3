return {
    dialect = "quick3",
    {
        title = { en = "The torch is lit, and later goes out", zh = "火把先点亮，后熄灭" },
        frames = 40,
        prints = { "lit", "out" },
    },
    {
        title = {
            en = "With the first torch lit, a second is lit when added, not when made",
            zh = "第一支点亮后，第二支要到加入场景时才点亮，创建时不亮",
        },
        probe = [[
            local other = Torch.new()
            print("made")
            other:addTo(scene):removeFromParent()
        ]],
        prints = { "lit", "made", "lit", "out" },
    },
}
