-- run: --dialect cocos3 --frames 2
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/tile-maps
-- with: tests/fixtures/tools
local smallMap = require("smallMap")
local tools = require("tools")
local depth = '<properties><property name="cc_vertexz" value="%s"/></properties>'
for _, orientation in ipairs({ "orthogonal", "isometric" }) do
    for _, value in ipairs({ "automatic", "-7" }) do
        local xml = smallMap('orientation="' .. orientation .. '"', "", depth:format(value))
        local layer = cc.TMXTiledMap:createWithXML(xml, "maps"):getLayer("ground")
        tools.show(layer:getTileAt(cc.p(2, 1)):getPositionZ())
    end
end

cc.Director:getInstance():getTextureCache():removeAllTextures()
cc.Director:getInstance():setContentScaleFactor(2)
local map = cc.TMXTiledMap:create("maps/garden.tmx")
local tile, hero = map:getLayer("ground"):getTileAt(cc.p(3, 0)), map:getObjectGroup("things")
tools.show(map:getContentSize(), map:getTileSize(), map:getLayer("mist"):getPosition())
tools.show(tile:getTextureRect(), tile:getPosition())
tools.show(hero:getObject("hero").x, hero:getObject("hero").height)

-- prints: -2
-- prints: -7
-- prints: -3
-- prints: -7
-- prints: {height=24 width=32} {height=16 width=16} 8 -16
-- prints: {height=8 width=8 x=27.5 y=0.5} 24 16
-- prints: 5 10
