-- run: --dialect quick2 --frames 20
-- with: tests/fixtures/tile-maps
local smallMap = require("smallMap")
local map = CCTMXTiledMap:create("maps/garden.tmx")
assert(map:getMapOrientation() == CCTMXOrientationOrtho and map:getMapSize().width == 4)
assert(map:propertyNamed("level"):intValue() == 3 and map:propertyNamed("absent") == nil)
assert(map:propertiesForGID(2):valueForKey("solid"):boolValue() and not map:propertiesForGID(3))

local layer = map:layerNamed("ground")
assert(layer:propertyNamed("speed"):floatValue() == 0.5)
assert(layer:tileGIDAt(ccp(1, 1)) == 5 and select("#", layer:tileGIDAt(ccp(1, 1))) == 1)
assert(layer:positionAt(ccp(1, 0)).y == 32 and layer:tileAt(ccp(1, 0)):getTag() == 1)
assert(layer:getTileSet():rectForGID(2).origin.x == 19)

local group = map:objectGroupNamed("things")
local hero = group:objectNamed("hero")
assert(group:propertyNamed("team"):getCString() == "red" and group:objectNamed("absent") == nil)
assert(hero == group:getObjects():objectAtIndex(0) and map:getObjectGroups():count() == 1)
assert(hero:valueForKey("y"):getCString() == "20" and hero:objectForKey("gid"):length() == 0)
assert(hero:valueForKey("width"):getCString() == "16.5")
assert(group:objectNamed("pond"):objectForKey("points"):count() == 3)
assert(group:objectNamed("path"):objectForKey("polylinePoints") == nil)

assert(CCTMXMapInfo:formatWithTMXFile("maps/garden.tmx"):getLayers():count() == 4)
assert(CCTMXMapInfo:formatWithXML(smallMap(""), "maps"):getTileSize().height == 24)
local atlas = CCTileMapAtlas:create("maps/sets/ground.png", "maps/level.tga", 18, 18)
assert(atlas:tileAt(ccp(2, 1)).r == 3)

-- A collection lives as long as its map does.
local scene = display.newScene()
scene:addChild(map)
scene:performWithDelay(function()
    print(hero:valueForKey("hp"):intValue()) -- prints: 10
end, 0.1)
return scene
