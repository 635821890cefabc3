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
        title = {
            en = "It scrolls from other rows too",
            zh = "从别的行开始拖动也能滚动",
        },
        drags = "480,404,480,484@2",
        frames = 60,
        probe = 'return rows:getPositionY() > 40 and "scrolled" or "not scrolled"',
        gives = "scrolled",
    },
    {
        title = { en = "Left alone, the list stays still", zh = "不去碰它，列表就不动" },
        frames = 60,
        probe = "return rows:getPositionY()",
        gives = "0",
    },
    {
        title = { en = "A tap still clicks its row", zh = "轻点仍然能点中对应的行" },
        taps = { "480,404@2", "480,276@8" },
        frames = 14,
        prints = { "row 2", "row 4" },
    },
    {
        title = { en = "It scrolls back from the last rows", zh = "从最后几行也能拖回去" },
        prepare = "rows:setPositionY(320)",
        drags = "480,340,480,260@2",
        frames = 60,
        probe = 'return rows:getPositionY() < 280 and "scrolled" or "not scrolled"',
        gives = "scrolled",
    },
}
