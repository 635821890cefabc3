-- with: tests/fixtures/art
-- run: --dialect quick2
CCSpriteFrameCache:sharedSpriteFrameCache():addSpriteFramesWithFile("sheet-1.plist", "sheet.png")
local sprite = CCSprite:create()
sprite:setDisplayFrame(CCSpriteFrameCache:sharedSpriteFrameCache():spriteFrameByName("one"))
sprite:setFlipX(true)
assert(sprite:isFlipX() and sprite:getContentSize().width == 60)

assert(tolua.type(CCScale9Sprite:create("panel.png")) == "CCScale9Sprite")
assert(tolua.type(CCGraySprite:create("hero.png")) == "CCGraySprite")
assert(CCClippingRegionNode:create():isClippingEnabled())
assert(CCLabelBMFont:create("AB", "letters.fnt", -1, 1):getContentSize().width == 22)

local circle = CCCircleShape:create(10)
circle:setRadius(25)
assert(circle:getRadius() == 25 and circle:getSegments() == 32 and not circle:isFill())
