-- run: --dialect cocos3 --frames 2
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/tile-maps
for _, name in ipairs({ "xml", "csv", "base64", "gzip", "garden" }) do
    local layer = cc.TMXTiledMap:create("maps/" .. name .. ".tmx"):getLayer("ground")
    local tiles = {}
    for index = 0, 11 do
        local gid, flags = layer:getTileGIDAt(cc.p(index % 4, math.floor(index / 4)), 0)
        tiles[#tiles + 1] = flags == 0 and gid or gid .. ":" .. flags / 2 ^ 29
    end
    print(table.concat(tiles, " "))
end

-- prints: 1 2 3 4 0 5:-4 6:2 7:1 8 0 1:-1 2
-- prints: 1 2 3 4 0 5:-4 6:2 7:1 8 0 1:-1 2
-- prints: 1 2 3 4 0 5:-4 6:2 7:1 8 0 1:-1 2
-- prints: 1 2 3 4 0 5:-4 6:2 7:1 8 0 1:-1 2
-- prints: 1 2 3 4 0 5:-4 6:2 7:1 8 0 1:-1 2
