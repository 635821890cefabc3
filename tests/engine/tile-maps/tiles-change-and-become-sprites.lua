-- run: --dialect cocos3 --frames 2
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/tile-maps
-- with: tests/fixtures/tools
local show = require("tools").show
for _, class in ipairs({ cc.TMXTiledMap, ccexp.TMXTiledMap }) do
    local layer = class:create("maps/garden.tmx"):getLayer("mist")
    local at, gap = cc.p(2, 0), cc.p(0, 1)
    show(layer:getChildrenCount(), layer:getTileAt(gap))

    local tile = layer:getTileAt(at)
    show(tile, tile == layer:getTileAt(at), tile:getParent() == layer, tile:getTag())
    show(tile:getTextureRect(), tile:getOpacity(), tile:getAnchorPoint(), tile:getPosition())
    layer:setTileGID(6, at)
    show(tile:getTextureRect(), layer:getTileGIDAt(at))
    tile:removeFromParent()
    show(layer:getTileAt(at), layer:getTileGIDAt(at))

    layer:setTileGID(4, gap, cc.TMX_TILE_VERTICAL_FLAG)
    show(layer:getTileGIDAt(gap, 0))
    show(layer:getTileGIDAt(cc.p(0.9, 1.9)))
    show(layer:getTileAt(gap):isFlippedY(), layer:getTileGIDAt(gap, 0))
    layer:setTileGID(5, gap, cc.TMX_TILE_HORIZONTAL_FLAG)
    tile = layer:getTileAt(gap)
    show(tile:getRotation(), tile:isFlippedX(), tile:getPosition())
    layer:removeTileAt(gap)
    show(layer:getChildrenCount(), layer:getTileGIDAt(gap))
end

local layer = ccexp.TMXTiledMap:create("maps/garden.tmx"):getLayer("ground")
for flags = 0, 7 do
    local sprite = cc.Sprite:create("maps/sets/ground.png")
    layer:setupTileSprite(sprite, cc.p(1, 1), 1 + flags * 2 ^ 29)
    show(sprite:getRotation(), sprite:isFlippedX(), sprite:isFlippedY(), sprite:getPosition())
end

-- prints: 0 nil
-- prints: cc.Sprite true true 2
-- prints: {height=16 width=16 x=37 y=1} 127 {x=0 y=0} 32 32
-- prints: {height=16 width=16 x=19 y=19} 6 0
-- prints: nil 0 0
-- prints: 4 1073741824
-- prints: 4 0
-- prints: false 4 1073741824
-- prints: 0 true 0 -224
-- prints: 0 0 0
-- prints: 0 nil
-- prints: cc.Sprite true true 2
-- prints: {height=16 width=16 x=37 y=1} 127 {x=0 y=0} 32 32
-- prints: {height=16 width=16 x=19 y=19} 6 0
-- prints: nil 0 0
-- prints: 4 1073741824
-- prints: 4 0
-- prints: false 4 0
-- prints: 0 true 0 -224
-- prints: 0 0 0
-- prints: 0 false false 16 16
-- prints: 270 true false 34 52
-- prints: 0 false true 16 16
-- prints: 270 false false 34 52
-- prints: 0 true false 16 16
-- prints: 90 false false 34 52
-- prints: 0 true true 16 16
-- prints: 90 true false 34 52
