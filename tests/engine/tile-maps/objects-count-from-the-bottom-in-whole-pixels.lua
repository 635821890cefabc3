-- run: --dialect cocos3 --frames 2
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/tile-maps
-- with: tests/fixtures/tools
local show = require("tools").show
local map = cc.TMXTiledMap:create("maps/garden.tmx")
local group = map:getObjectGroup("things")
show(#map:getObjectGroups(), map:getObjectGroup("absent"), group:getGroupName())
show(group:getProperties(), group:getProperty("team"), group:getPositionOffset())
for _, object in ipairs(group:getObjects()) do
    show(object)
end
show(group:getObject("hero").hp, group:getObject("absent"))

local own = cc.TMXObjectGroup:new()
own:setGroupName("mine")
own:setPositionOffset(cc.p(1, 2))
own:setProperties({ team = "blue" })
own:setObjects({ { name = "door", x = 4 } })
for _, holder in ipairs({ map, ccexp.TMXTiledMap:create("maps/garden.tmx") }) do
    holder:setObjectGroups({ own })
    show(holder:getObjectGroup("things"), #holder:getObjectGroups())
    show(holder:getObjectGroup("mine"):getObject("door"), own:getPositionOffset())
end

-- prints: 1 nil "things"
-- prints: {team="red"} "red" {x=0 y=0}
-- prints: {height=20 hp="10" id="1" name="hero" rotation=45.5 type="spawn" width=16 x=10 y=20}
-- prints: {gid="3" height=0 id="2" rotation=0 width=0 x=32 y=16}
-- prints: {height=0 id="3" name="pond" points={1={x=0 y=0} 2={x=10 y=0} 3={x=5 y=-8}} rotation=0 width=0 x=4 y=44}
-- prints: {height=0 id="4" name="path" polylinePoints={1={x=0 y=0} 2={x=30 y=4}} rotation=0 width=0 x=0 y=8}
-- prints: "10" {}
-- prints: nil 1
-- prints: {name="door" x=4} {x=1 y=2}
-- prints: nil 1
-- prints: {name="door" x=4} {x=1 y=2}
