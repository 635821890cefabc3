-- run: --dialect cocos3 --frames 2
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/tile-maps
-- with: tests/fixtures/tools
local refusal = require("tools").refusal
local map = cc.TMXTiledMap:create("maps/garden.tmx")
local layer = map:getLayer("ground")
print(refusal(layer.getTileGIDAt, layer, cc.p(4, 0)))
print(refusal(layer.getTileAt, layer, cc.p(0, -1)))
print(refusal(layer.removeTileAt, layer, cc.p(0 / 0, 0)))
print(refusal(layer.addChild, layer, cc.Sprite:create("coin.png"), 0, 1))
print(refusal(map.getLayer, map, ""))
print(refusal(map.getObjectGroup, map, ""))
layer:releaseMap()
print(refusal(layer.setTileGID, layer, 1, cc.p(0, 0)))

-- prints: TMXLayer: invalid position
-- prints: TMXLayer: invalid position
-- prints: TMXLayer: invalid position
-- prints: addChild: is not supported on TMXLayer. Instead use setTileGID:at:/tileAt:
-- prints: Invalid layer name!
-- prints: Invalid group name!
-- prints: TMXLayer: the tiles map has been released
