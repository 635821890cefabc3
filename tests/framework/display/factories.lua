local layer = display.newLayer()
assert(tolua.type(layer) == "cc.Node" and layer:isTouchEnabled() and layer:isTouchSwallowEnabled())
assert(layer:getContentSize().width == 960 and layer:getAnchorPoint().x == 0)

local colour = display.newColorLayer(cc.c4b(255, 0, 0, 255))
colour:setContentSize(30, 20)
assert(colour:getChildren()[1]:getContentSize().width == 30 and colour:getBoundingBox().width == 0)

local sprite = display.newSprite("hero.png", 10, 20)
assert(sprite:getPositionY() == 20 and sprite:getContentSize().width == 96)
assert(display.newSprite(sprite:getSpriteFrame()):getContentSize().width == 96)
assert(display.newSprite(sprite:getTexture()):getContentSize().width == 96)
assert(display.newSprite():getContentSize().width == 0)

local panel = display.newScale9Sprite("panel.png", 0, 0, cc.size(300, 40), cc.rect(8, 8, 80, 80))
assert(tolua.type(panel) == "ccui.Scale9Sprite" and panel:getContentSize().width == 300)
assert(display.newTilesSprite("tile.png"):getContentSize().height == 640)
assert(display.newTiledBatchNode("tile.png", "tile.png", cc.size(130, 64)):getChildrenCount() == 3)

local label = display.newTTFLabel({ x = 5 })
assert(label:getString() == "nil" and label:getPositionX() == 0 and label:getAnchorPoint().x == 0.5)
assert(select(2, pcall(display.newTTFLabel, "text")):find("newTTFLabel() invalid params", 1, true))

for _, shape in ipairs({
    display.newCircle(10),
    display.newSolidCircle(10, {}),
    display.newRect(cc.rect(0, 0, 5, 5)),
    display.newLine({ { 0, 0 }, { 5, 5 } }),
}) do
    assert(tolua.type(shape) == "cc.DrawNode" and shape:getContentSize().width == 0)
end

assert(display.newScene().name == "<unknown-scene>")
