-- run: --dialect cocos3 --frames 2
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/tile-maps
-- with: tests/fixtures/tools
local smallMap = require("smallMap")
local tools = require("tools")
local show, size = tools.show, cc.size(5, 6)
for _, class in ipairs({ cc.TMXTiledMap, ccexp.TMXTiledMap }) do
    local map = class:create("maps/garden.tmx")
    map:setMapSize(size)
    map:setTileSize(size)
    map:setMapOrientation(cc.TMX_ORIENTATION_ISO)
    show(map:getMapSize(), map:getTileSize(), map:getMapOrientation(), map:getContentSize())

    local layer, other = map:getLayer("ground"), class:create("maps/gzip.tmx"):getLayer("ground")
    layer:setLayerName("floor")
    layer:setTileSet(other:getTileSet())
    layer:setLayerSize(other:getLayerSize())
    layer:setMapTileSize(other:getMapTileSize())
    layer:setLayerOrientation(other:getLayerOrientation())
    show(map:getLayer("floor") == layer, layer:getTileSet() == other:getTileSet())
end

local map = cc.TMXTiledMap:create("maps/garden.tmx")
show(map:initWithTMXFile("maps/gzip.tmx"), map:getChildrenCount(), map:getProperties())
show(map:initWithXML(smallMap('orientation="isometric"'), "maps"), map:getContentSize())

-- prints: {height=6 width=5} {height=6 width=5} 2 {height=48 width=64}
-- prints: true true
-- prints: {height=6 width=5} {height=6 width=5} 2 {height=48 width=64}
-- prints: true true
-- prints: true 3 {}
-- prints: true {height=72 width=96}
