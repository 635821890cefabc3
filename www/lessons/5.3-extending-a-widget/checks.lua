return {
    dialect = "quick3",
    {
        title = { en = "The button grows while it is held", zh = "按住时按钮变大" },
        drags = "480,320,482,320@2",
        frames = 12,
        prepare = [[
            scene:performWithDelay(function()
                print(button:getScale())
            end, 0.1)
        ]],
        prints = { "pressed", "1.25" },
    },
    {
        title = { en = "It springs back after a click", zh = "点击之后恢复原状" },
        taps = "480,320@2",
        frames = 60,
        probe = "return button:getScale()",
        gives = "1",
    },
    {
        title = { en = "And when the finger slides off", zh = "手指滑出去时也恢复原状" },
        drags = "480,320,480,600@2",
        frames = 60,
        probe = "return button:getScale()",
        gives = "1",
    },
    {
        title = { en = "It works on another button too", zh = "对别的按钮同样有效" },
        prepare = [[
            other = cc.ui.UIPushButton.new("button.png")
            makeSpringy(other:pos(200, 100):addTo(scene))
        ]],
        taps = "200,100@2",
        frames = 60,
        probe = "return other:getScale()",
        gives = "1",
    },
}
