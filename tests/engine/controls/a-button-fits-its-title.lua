-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
-- with: tests/fixtures/art
local NORMAL, LIT, OFF = cc.CONTROL_STATE_NORMAL, 2, cc.CONTROL_STATE_DISABLED
local function size(node)
    return node:getContentSize().width .. "x" .. node:getContentSize().height
end
local function picture()
    return ccui.Scale9Sprite:create("button.png")
end

local letters = cc.Label:createWithCharMap("letters.png", 10, 16, ("A"):byte())
letters:setString("AB")
local button = cc.ControlButton:create(letters, picture())
local label = button:getTitleLabel()
print(size(label), size(button), button:doesAdjustBackgroundImage(), label:getPosition())
button:setMargins(20, 5)
print(size(button:getBackgroundSprite()), button:getHorizontalOrigin(), button:getVerticalMargin())
button:setPreferredSize(cc.size(100, 60))
print(size(button), button:getPreferredSize().width, button:doesAdjustBackgroundImage())
button:setAdjustBackgroundImage(true)
button:setLabelAnchorPoint(cc.p(0, 0.5))
button:needsLayout()
print(size(button), button:getLabelAnchorPoint().x)

button:setTitleForState("ABA", OFF)
button:setTitleColorForState(cc.c3b(1, 2, 3), OFF)
button:setBackgroundSpriteForState(picture(), OFF)
button:setEnabled(false)
print(button:getState(), button:getCurrentTitle(), button:getCurrentTitleColor().b, size(button))
print(button:getTitleForState(LIT), button:getTitleColorForState(LIT).r, label:getColor().g)
print(button:getBackgroundSpriteForState(NORMAL):isVisible(), button:getChildrenCount())
button:setHighlighted(false)
print(button:getState(), button:isEnabled(), button:getNumberOfRunningActions())

button:setTitleBMFontForState("letters.fnt", LIT)
print(button:getTitleBMFontForState(LIT), button:getTitleLabelForState(LIT):getString())
button:setTitleTTFForState("Arial", LIT)
button:setTitleTTFSizeForState(31, LIT)
print(button:getTitleTTFForState(LIT), button:getTitleTTFSizeForState(LIT))
button:setTitleLabelForState(cc.Label:createWithBMFont("letters.fnt", ""), NORMAL)
button:setBackgroundSpriteFrameForState(cc.SpriteFrame:create("flag.png", cc.rect(0, 0, 40, 20)), 1)
print(label:getParent(), button:getTitleLabel():getString(), button:getChildrenCount())

print(
    size(cc.ControlButton:create(picture())),
    cc.ControlButton:create("Hi", "Arial", 20):getCurrentTitle()
)
print(cc.ControlButton:new():initWithBackgroundSprite(picture()))
print(cc.ControlButton:create():initWithTitleAndFontNameAndFontSize("a", "Arial", 9))
print(cc.ControlButton:create():initWithLabelAndBackgroundSprite(label, picture(), true))
local other = picture()
button:setBackgroundSprite(other)
button:setTitleLabel(label)
print(button:getBackgroundSprite() == other, button:getTitleLabel() == label)
-- prints: 20x16 36x20 true 18 10
-- prints: 60x26 20 5
-- prints: 100x60 100 false
-- prints: 60x26 0
-- prints: 4 ABA 3 70x26
-- prints: AB 255 2
-- prints: false 3
-- prints: 1 false 1
-- prints: letters.fnt AB
-- prints: Arial 31
-- prints: nil AB 4
-- prints: 180x64 Hi
-- prints: true
-- prints: true
-- prints: true
-- prints: true true
