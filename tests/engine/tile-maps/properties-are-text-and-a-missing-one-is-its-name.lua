-- run: --dialect cocos3 --frames 2
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/tile-maps
-- with: tests/fixtures/tools
local show = require("tools").show
for _, class in ipairs({ cc.TMXTiledMap, ccexp.TMXTiledMap }) do
    local map = class:create("maps/garden.tmx")
    local layer = map:getLayer("ground")
    show(map:getProperties(), map:getProperty("level"), map:getProperty("absent"))
    show(layer:getProperties(), layer:getProperty("speed"), layer:getProperty("absent"))
    show(map:getPropertiesForGID(2), map:getPropertiesForGID(3))

    map:getProperties().level = "changed in a copy"
    show(map:getProperty("level"))
    map:setProperties({ list = { 1, "two" }, on = true, inner = { depth = 2.5 } })
    layer:setProperties({ speed = 2 })
    show(map:getProperties(), layer:getProperty("speed"))
end

-- prints: {level="3" title="花园 & pond"} "3" "absent"
-- prints: {speed="0.5"} "0.5" "absent"
-- prints: {solid="true"} 3
-- prints: "3"
-- prints: {inner={depth=2.5} list={1=1 2="two"} on=true} 2
-- prints: {level="3" title="花园 & pond"} "3" "absent"
-- prints: {speed="0.5"} "0.5" "absent"
-- prints: {solid="true"} 3
-- prints: "3"
-- prints: {inner={depth=2.5} list={1=1 2="two"} on=true} 2
