return {
    dialect = "quick3",
    {
        title = {
            en = "Dragging from a button scrolls the list",
            zh = "从按钮上开始拖动也能滚动列表",
        },
        drags = "480,220,480,300@2",
        frames = 60,
        probe = 'return rows:getPositionY() > 40 and "scrolled" or "not scrolled"',
        gives = "scrolled",
    },
    {
        title = { en = "A tap still clicks a row", zh = "轻点仍然能点中某一行" },
        taps = "480,404@2",
        prints = "row 2",
    },
}
