local sprite =
    display.newSprite("hero.png", 3, 4):rotation(30):flipX(true):add(display.newSprite("coin.png"))
sprite.stats = { hp = 5 }
sprite:setSpriteFrame(display.newSprite("moon.png"):getSpriteFrame())

local copy = sprite:clone()
assert(copy:getContentSize().width == 128 and copy:getRotation() == 30 and copy:isFlippedX())
assert(copy:getPositionY() == 4 and copy:getChildrenCount() == 1 and copy:getParent() == nil)
assert(copy.stats.hp == 5 and copy.stats ~= sprite.stats)

local label = display.newTTFLabel({ text = "plain" }):clone() -- prints: WARING! treat cc.Label as cc.Node
assert(tolua.type(label) == "cc.Node" and label.setString == nil and label:getChildrenCount() == 1)
