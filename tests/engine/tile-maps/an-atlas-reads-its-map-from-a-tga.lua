-- run: --dialect cocos3 --frames 2
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/tile-maps
-- with: tests/fixtures/tools
local tools = require("tools")
local atlas = cc.TileMapAtlas:create("maps/sets/ground.png", "maps/level.tga", 18, 18)
tools.show(atlas:getContentSize(), atlas:getTexture():getPixelsWide())
tools.show(atlas:getTileAt(cc.p(2, 0)), atlas:getTileAt(cc.p(2, 1)))
atlas:setTile(cc.c3b(5, 6, 7), cc.p(1, 1))
atlas:setTile(cc.c3b(5, 6, 7), cc.p(0, 1))
tools.show(atlas:getTileAt(cc.p(1, 1)), atlas:getTileAt(cc.p(0, 1)))
print(tools.refusal(atlas.getTileAt, atlas, cc.p(0, 2)))
atlas:releaseMap()
print(tools.refusal(atlas.getTileAt, atlas, cc.p(0, 0)))

-- prints: {height=36 width=54} 72
-- prints: {b=9 g=8 r=1} {b=0 g=0 r=3}
-- prints: {b=7 g=6 r=5} {b=0 g=0 r=0}
-- prints: Invalid position.y
-- prints: tgaInfo must not be nil
