-- run: --dialect cocos3 --frames 2
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/tile-maps
-- with: tests/fixtures/tools
local show = require("tools").show
for _, class in ipairs({ cc.TMXTiledMap, ccexp.TMXTiledMap }) do
    local map = class:create("maps/garden.tmx")
    show(map, map:getMapSize(), map:getTileSize(), map:getMapOrientation(), map:getContentSize())
    show(map:getLayer("hidden"), map:getLayer("empty"))
    for _, layer in ipairs(map:getChildren()) do
        show(layer, layer:getLayerName(), layer:getTag(), layer:getOpacity(), layer:getPosition())
        show(layer:getLayerSize(), layer:getMapTileSize(), layer:getLayerOrientation())
    end
    show(map:getLayer("mist"):getTileSet():getRectForGID(7))
end
local map = cc.TMXTiledMap:create("maps/garden.tmx")
show(map:getLayerNum(), map:getResourceFile(), map:getLayer("mist"):getTexture():getPixelsWide())

-- prints: cc.TMXTiledMap {height=3 width=4} {height=16 width=16} 0 {height=48 width=64}
-- prints: nil nil
-- prints: cc.TMXLayer "ground" 0 255 0 0
-- prints: {height=3 width=4} {height=16 width=16} 0
-- prints: cc.TMXLayer "mist" 2 255 16 -32
-- prints: {height=3 width=4} {height=16 width=16} 0
-- prints: {height=16 width=16 x=37 y=19}
-- prints: ccexp.TMXTiledMap {height=3 width=4} {height=16 width=16} 0 {height=48 width=64}
-- prints: nil nil
-- prints: ccexp.TMXLayer "ground" 0 255 0 0
-- prints: {height=3 width=4} {height=16 width=16} 0
-- prints: ccexp.TMXLayer "mist" 2 127 16 -32
-- prints: {height=3 width=4} {height=16 width=16} 0
-- prints: {height=16 width=16 x=37 y=19}
-- prints: 3 "maps/garden.tmx" 72
