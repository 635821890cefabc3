-- run: --dialect cocos3 --frames 2
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/tile-maps
-- with: tests/fixtures/tools
local smallMap = require("smallMap")
local tools = require("tools")
local show = tools.show
local info = cc.TMXMapInfo:create("maps/garden.tmx")
show(info:getMapSize(), info:getTileSize(), info:getOrientation(), info:getProperties())
show(#info:getLayers(), #info:getTilesets(), #info:getObjectGroups(), info:getTileProperties())
show(info:getStaggerAxis(), info:getStaggerIndex(), info:getHexSideLength())
show(info:getTMXFileName():match("maps.*"), info:getLayers()[1]:getProperties())

local hidden = info:getLayers()[2]
hidden:setProperties({ found = "yes" })
info:setOrientation(cc.TMX_ORIENTATION_HEX)
info:setTileSize(cc.size(20, 10))
info:setStaggerAxis(0)
info:setStaggerIndex(0)
info:setHexSideLength(4)
local layer = cc.TMXLayer:create(info:getTilesets()[1], hidden, info):retain()
layer:setupTiles()
show(layer:getLayerName(), layer:getProperty("found"), layer:getPositionAt(cc.p(1, 1)))

info:setOrientation(cc.TMX_ORIENTATION_ORTHO)
local fast = ccexp.TMXLayer:create(info:getTilesets()[1], info:getLayers()[4], info):retain()
fast:setupTiles()
show(fast:getLayerName(), fast:getTileGIDAt(cc.p(1, 0)))

local other = cc.TMXMapInfo:createWithXML(smallMap('orientation="isometric"'), "maps")
other:setMapSize(cc.size(1, 2))
other:setProperties({ copied = "yes" })
other:setTMXFileName("other.tmx")
other:setLayers(info:getLayers())
other:setTilesets({})
other:setObjectGroups(info:getObjectGroups())
show(other:getMapSize(), other:getProperties(), other:getTMXFileName())
show(#other:getLayers(), #other:getTilesets(), #other:getObjectGroups())

-- prints: {height=3 width=4} {height=16 width=16} 0 {level="3" title="花园 & pond"}
-- prints: 4 1 1 {2={solid="true"}}
-- prints: 1 1 0
-- prints: "maps/garden.tmx" {speed="0.5"}
-- prints: "hidden" "yes" {x=12 y=5}
-- prints: "mist" 2 0
-- prints: {height=2 width=1} {copied="yes"} "other.tmx"
-- prints: 4 0 1
