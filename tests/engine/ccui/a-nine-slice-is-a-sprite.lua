-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local panel = ccui.Scale9Sprite:create("panel.png")
-- prints: true true true
print(
    tolua.iskindof(panel, "cc.Sprite"),
    panel:getSprite() == panel,
    cc.Scale9Sprite == ccui.Scale9Sprite
)
-- prints: (32,32,32,32) 32 1
print(show(panel:getCapInsets(), panel:getInsetTop(), panel:getRenderingType()))
print(show(panel:setCapInsets(cc.rect(100, 10, 200, 20)):getCapInsets())) -- prints: (0,10,1,20)
panel:setCapInsets(cc.rect(10, 10, 20, 20)):setInsetTop(4):setInsetRight(5):setInsetBottom(6)
-- prints: (10,4,81,86) (300,40)
print(show(panel:getCapInsets(), panel:setContentSize(300, 40):getPreferredSize()))
-- prints: false true
print(panel:setScale9Enabled(false):isScale9Enabled(), panel:setRenderingType(1):isScale9Enabled())
print(panel:getState(), panel:setState(1):getState()) -- prints: 0 1

local copy = ccui.Scale9Sprite:create()
panel:resetRender():copyTo(copy)
-- prints: (300,40) (96,96) (10,4,81,86)
print(show(copy:getContentSize(), copy:getOriginalSize(), copy:getCapInsets()))
-- prints: (1,2,3,4)
print(show(panel:resizableSpriteWithCapInsets(cc.rect(1, 2, 3, 4)):getCapInsets()))

local frame, middle = cc.Sprite:create("button.png"):getSpriteFrame(), cc.rect(8, 8, 8, 8)
cc.SpriteFrameCache:getInstance():addSpriteFrame(frame, "wide")
print(show(ccui.Scale9Sprite:createWithSpriteFrame(frame, middle):getInsetRight())) -- prints: 164
print(show(ccui.Scale9Sprite:createWithSpriteFrameName("wide"):getInsetRight())) -- prints: 60
-- prints: (180,64) 164
print(show(panel:setSpriteFrame(frame, middle):getContentSize(), panel:getInsetRight()))
print(show(panel:initWithFile(middle, "coin.png"), panel:getCapInsets())) -- prints: true (8,8,8,8)
-- prints: true 178
print(show(panel:initWithSpriteFrameName("wide", cc.rect(1, 1, 1, 1)), panel:getInsetRight()))
print(show(panel:initWithSpriteFrame(frame, middle), panel:getInsetBottom())) -- prints: true 48
panel:updateWithSprite(cc.Sprite:create("hero.png"), cc.rect(0, 0, 30, 40), false, middle)
print(show(panel:getContentSize(), panel:getInsetBottom())) -- prints: (30,40) 24
