return {
    dialect = "quick3",
    {
        title = { en = "The star stands on top of the moon", zh = "星星立在月亮顶上" },
        probe = [[
            local foot = star:convertToWorldSpace(cc.p(32, 0))
            return foot.x, foot.y
        ]],
        gives = "480, 384",
    },
    {
        title = { en = "It moves with the moon", zh = "它跟着月亮移动" },
        probe = [[
            moon:setPosition(200, 100)
            local foot = star:convertToWorldSpace(cc.p(32, 0))
            return foot.x, foot.y
        ]],
        gives = "200, 164",
    },
}
