return {
    dialect = "quick3",
    {
        title = { en = "The copy shows today's price", zh = "副本显示的是现价" },
        prints = "7 gold",
        hides = "10 gold",
    },
    {
        title = {
            en = "A copy keeps any text, and the label's font size and rotation",
            zh = "副本保留任意文字，以及标签的字号和旋转角度",
        },
        probe = [[
            local sign = cc.ui.UILabel.new({ text = "Open", size = 60 })
            sign:setString("Closed")
            sign:setRotation(15)
            local twin = duplicate(sign)
            return twin:getString(), twin:getSystemFontSize(), twin:getRotation(), twin ~= sign
        ]],
        gives = "Closed, 60, 15, true",
    },
}
