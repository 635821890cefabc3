-- A probe that gives one measure of each button.
local function each(measure)
    local probe = [[
        menu:forceDoLayout()
        local above, measures = menu:getContentSize().height, {}
        for index, button in ipairs(menu:getChildren()) do
            local box = button:getBoundingBox()
            local middle, gap = cc.rectGetMidX(box), above - cc.rectGetMaxY(box)
            measures[index] = MEASURE
            above = box.y
        end
        return unpack(measures)
    ]]
    return (probe:gsub("MEASURE", measure))
end

return {
    dialect = "cocos3",
    {
        title = { en = "The buttons are centred", zh = "按钮左右居中" },
        probe = each("middle"),
        gives = "200, 200, 200",
    },
    {
        title = {
            en = "Each has a gap of 30 above it",
            zh = "每个按钮上方留有 30 的间距",
        },
        probe = each("gap"),
        gives = "30, 30, 30",
    },
    {
        title = { en = "They stay centred in a wider panel", zh = "容器变宽后仍然居中" },
        prepare = "menu:setContentSize(600, 400)",
        probe = each("middle"),
        gives = "300, 300, 300",
    },
    {
        title = { en = "A fourth button falls into line", zh = "第四个按钮也会自动排好" },
        prepare = 'addButton("Credits")',
        probe = each("gap"),
        gives = "30, 30, 30, 30",
    },
}
