-- run: --dialect quick3 --frames 2
-- with: tests/fixtures/tile-maps
local smallMap = require("smallMap")
local map = cc.TMXTiledMap:create("maps/garden.tmx")
local hero = map:getObjectGroup("things"):getObject("hero")
assert(hero.x == 10 and hero.y == 20 and hero.id == nil and hero.rotation == nil)

-- Half a row down is two cells across.
local layer = map:getLayer("ground")
assert(layer:getTileGIDAt(cc.p(0, 0.5)) == 3)
layer:setTiles({ 7, 8 })
assert(layer:getTileGIDAt(cc.p(1, 0)) == 8 and layer:getTileGIDAt(cc.p(2, 0)) == 0)

local xml = smallMap('orientation="hexagonal" staggeraxis="y" hexsidelength="10"')
local place = cc.TMXTiledMap:createWithXML(xml, "maps"):getLayer("ground"):getPositionAt(cc.p(1, 0))
assert(place.x == 24 and place.y == 36)

assert(cc.TMXTiledMap:create("maps/csv.tmx"):getLayer("ground"):getTileGIDAt(cc.p(1, 0)) == 2)
-- warns: "maps/csv.tmx": this version of cocos2d-x cannot read layers in CSV
