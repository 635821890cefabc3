-- run: --dialect cocos3 --frames 2
-- with: tests/fixtures/tile-maps
local smallMap = require("smallMap")
local good = smallMap('orientation="orthogonal"')

local function load(from, to)
    local xml, count = good:gsub(from, to, 1)
    assert(count == 1)
    return cc.TMXTiledMap:createWithXML(xml, "maps")
end

assert(not cc.TMXTiledMap:create("absent.tmx")) -- warns: "absent.tmx": there is no such file
assert(not cc.TMXTiledMap:create("maps/cut-off.tmx")) -- warns: "maps/cut-off.tmx": it is cut off
assert(not cc.TMXTiledMap:create("maps/level.tga")) -- warns: it is not a map in Tiled's XML format
assert(not cc.TileMapAtlas:create("coin.png", "maps/csv.tmx", 8, 8)) -- warns: it is not a TGA
assert(not load("firstgid", 'source="gone.tsx" firstgid'))
-- warns: tileset "maps/gone.tsx"
assert(not load("version", 'infinite="1" version'))
-- warns: infinite maps are not supported
assert(not load('"base64"', '"base64" compression="zstd"'))
-- warns: Zstandard are not supported
assert(not load('"base64"', '"base64" compression="zlib"'))
-- warns: "ground" does not unpack
assert(not load('"base64"', '"csv"'))
-- warns: where a tile's number should be
assert(not load("AQAA", "!!!!"))
-- warns: the layer "ground" is not in Base64
assert(not load("AQAAAAEAAAABAAAA", ""))
-- warns: the layer "ground" has 6 of its 9 tiles
assert(not load('tilewidth="32"', ""))
-- warns: <map> needs a tilewidth
assert(not load("</layer>", "</layr>"))
-- warns: it is damaged (line 5
assert(not load('ground" width="3"', 'ground" width="9e9"'))
-- warns: the limit is 4000000

-- These load, as they do in the original, but without all that their authors meant.
assert(load("</map>", '<imagelayer name="sky"/></map>'))
-- warns: the image layer "sky"
assert(load("sets/ground", "gone"))
-- warns: cannot load the image "maps/gone.png"
assert(ccexp.TMXTiledMap:createWithXML(smallMap('orientation="staggered"'), "maps"))
-- warns: ccexp.TMXTiledMap misplaces hexagonal and staggered tiles
