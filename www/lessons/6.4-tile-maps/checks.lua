local GONE = [[
    local gone = {}
    for row = 0, 5 do
        for column = 0, 7 do
            if bricks:getTileGIDAt(cc.p(column, row)) == 0 then
                gone[#gone + 1] = "(" .. column .. ", " .. row .. ")"
            end
        end
    end
    return #gone > 0 and table.concat(gone, " ") or "none"
]]

return {
    dialect = "cocos3",
    {
        title = {
            en = "A tap removes the bottom left brick",
            zh = "点左下角，敲掉左下角的砖",
        },
        taps = "250,150@2",
        probe = GONE,
        gives = "(0, 5)",
    },
    {
        title = { en = "Other rows work too", zh = "其他行也对得上" },
        taps = { "730,505@2", "450,262@6" },
        probe = GONE,
        gives = "(7, 0) (3, 3)",
    },
    {
        title = {
            en = "A tap outside the wall does nothing",
            zh = "点在墙外什么也不发生",
        },
        taps = { "480,530@2", "480,110@5", "200,300@8" },
        frames = 12,
        probe = GONE,
        gives = "none",
    },
    {
        title = { en = "It works when the map has scrolled", zh = "地图滚动之后仍然正确" },
        prepare = "map:move(0, -64)",
        taps = "100,20@2",
        probe = GONE,
        gives = "(1, 4)",
    },
}
