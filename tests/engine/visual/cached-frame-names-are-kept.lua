-- with: tests/fixtures/art
local cache = cc.SpriteFrameCache:getInstance()
local own = cc.SpriteFrame:create("hero.png", cc.rect(0, 0, 8, 8))
cache:addSpriteFrame(own, "plain")
cache:addSpriteFrames("sheet-2.plist", "sheet.png")
assert(cache:getSpriteFrame("plain") == own)

cache:removeSpriteFramesFromFile("sheet-2.plist")
assert(cache:getSpriteFrame("plain") == nil and cache:getSpriteFrame("旗 & turned") == nil)
cache:addSpriteFrames("sheet-2.plist")
assert(cache:getSpriteFrame("plain"):getRect().width == 40)

cache:removeSpriteFramesFromTexture(cache:getSpriteFrame("plain"):getTexture())
assert(cache:getSpriteFrame("plain") == nil)
