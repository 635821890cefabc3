return {
    dialect = "quick3",
    {
        title = { en = "The torch is lit, and later goes out", zh = "火把先点亮，后熄灭" },
        frames = 40,
        prints = { "lit", "out" },
    },
    {
        title = {
            en = "A second torch is lit when it is added, not when it is made",
            zh = "第二支火把在加入场景时点亮，而不是在创建时",
        },
        probe = [[
            local other = Torch.new()
            print("made")
            other:addTo(scene):removeFromParent()
        ]],
        prints = { "lit", "made", "lit", "out" },
    },
}
