-- From the C++ of quick-cocos2d-x 2.2.6 and 3.3.
-- run: --dialect quick2
-- run: --dialect quick3
local Scale9Sprite = cc.Scale9Sprite or ccui.Scale9Sprite
local middle, frame = cc.rect(10, 20, 30, 40), display.newSprite("panel.png"):getDisplayFrame()
local frames = (cc.SpriteFrameCache.getInstance or cc.SpriteFrameCache.sharedSpriteFrameCache)
frames(cc.SpriteFrameCache):addSpriteFrame(frame, "panel")

local panel = Scale9Sprite:createWithSpriteFrameName("panel")
assert(not tolua.iskindof(panel, tolua.type(panel:getSprite())) and panel:getInsetLeft() == 0)
panel:setCapInsets(middle)
panel:setInsetLeft(1)
panel:setInsetTop(2)
panel:setInsetRight(3)
panel:setInsetBottom(4)
assert(panel:getInsetTop() == 2 and panel:getInsetRight() == 3 and panel:getInsetBottom() == 4)
local kept = panel:getCapInsets().size or panel:getCapInsets()
assert(kept.width == 92 and kept.height == 90)

panel:setPreferredSize(cc.size(300, 200))
assert(panel:getPreferredSize().width == 300 and panel:getOriginalSize().width == 96)
panel:setSpriteFrame(frame)
assert(panel:getPreferredSize().width == 96 and panel:getInsetLeft() == 0)

assert(Scale9Sprite:createWithInsets(middle, "panel.png"):getInsetRight() == 56)
assert(Scale9Sprite:createWithSpriteFrame(frame, middle):getInsetRight() == 56)
assert(panel:resizableSpriteWithCapInsets(middle):getInsetRight() == 56)
assert(panel:initWithFile(middle, "button.png") and panel:getInsetRight() == 140)
assert(panel:initWithSpriteFrame(frame, middle) and panel:getInsetRight() == 56)
assert(panel:initWithSpriteFrameName("panel") and panel:getInsetRight() == 0)
panel:updateWithSprite(display.newSprite("hero.png"), cc.rect(0, 0, 50, 70), false, middle)
assert(panel:getInsetRight() == 10)

panel:setScale9Enabled(false)
panel:setState(1)
assert(not panel:isScale9Enabled() and panel:getState() == 1)
