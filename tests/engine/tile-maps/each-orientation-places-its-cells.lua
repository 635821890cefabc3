-- run: --dialect cocos3 --frames 2
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/tile-maps
-- with: tests/fixtures/tools
local smallMap = require("smallMap")
local tools = require("tools")
local hexagons = 'orientation="hexagonal" hexsidelength="10" staggeraxis="%s" staggerindex="%s"'
for _, attributes in ipairs({
    'orientation="orthogonal"',
    'orientation="isometric"',
    'orientation="staggered"',
    hexagons:format("x", "odd"),
    hexagons:format("x", "even"),
    hexagons:format("y", "odd"),
    hexagons:format("y", "even"),
}) do
    local map = cc.TMXTiledMap:createWithXML(smallMap(attributes, 'x="2" y="1"'), "maps")
    local layer = map:getLayer("ground")
    tools.show(map:getMapOrientation(), map:getContentSize(), layer:getPosition())
    tools.show(layer:getPositionAt(cc.p(1, 0)), layer:getPositionAt(cc.p(2, 1)))
end
local fast = ccexp.TMXTiledMap:createWithXML(smallMap('orientation="isometric"'), "maps")
tools.show(fast:getLayer("ground"):getPositionAt(cc.p(2, 1)))

-- prints: 0 {height=72 width=96} 64 -24
-- prints: {x=32 y=48} {x=64 y=24}
-- prints: 2 {height=72 width=96} 16 -36
-- prints: {x=48 y=36} {x=48 y=12}
-- prints: 3 {height=72 width=96} 80 -12
-- prints: {x=32 y=24} {x=80 y=12}
-- prints: 1 {height=84 width=74} 42 -12
-- prints: {x=21 y=36} {x=42 y=24}
-- prints: 1 {height=84 width=74} 42 -24
-- prints: {x=21 y=60} {x=42 y=24}
-- prints: 1 {height=58 width=112} 64 -13
-- prints: {x=32 y=34} {x=80 y=17}
-- prints: 1 {height=58 width=112} 80 -13
-- prints: {x=32 y=34} {x=48 y=17}
-- prints: {x=48 y=12}
