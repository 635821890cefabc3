-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 16 --drag 200,240,240,200@2
local scene, knob =
    cc.Scene:create(), cc.ControlPotentiometer:create("moon.png", "moon.png", "ball.png")
local function round(number)
    return math.floor(number + 0.5)
end
knob:setPosition(200, 200)
scene:addChild(knob)
knob:setMinimumValue(10)
print(knob:getValue(), knob:getMaximumValue())
knob:setMaximumValue(370)
print(knob:getValue(), knob:getMinimumValue(), knob:getContentSize().width)
knob:setValue(100)
print(knob:getThumbSprite():getRotation(), knob:getProgressTimer():getPercentage())
knob:registerControlEventHandler(function()
    print(round(knob:getValue()), knob:isSelected(), round(knob:getPreviousLocation().x) >= 0)
end, cc.CONTROL_EVENTTYPE_VALUE_CHANGED)

local other, thumb = cc.ControlPotentiometer:new(), cc.Sprite:create("ball.png")
local pie = cc.ProgressTimer:create(cc.Sprite:create("moon.png"))
print(other:initWithTrackSprite_ProgressTimer_ThumbSprite(cc.Sprite:create("moon.png"), pie, thumb))
other:setThumbSprite(thumb)
other:setProgressTimer(pie)
other:setPreviousLocation(cc.p(0, -5))
other:potentiometerBegan(cc.p(0, 0))
other:potentiometerMoved(cc.p(-5, 0))
print(round(other:getValue() * 100), thumb:getColor().r)
other:potentiometerEnded(cc.p(0, 0))
other:setEnabled(false)
print(
    thumb:getColor().r,
    thumb:getOpacity(),
    other:distanceBetweenPointAndPoint(cc.p(0, 0), cc.p(3, 4))
)
local between = other.angleInDegreesBetweenLineFromPoint_toPoint_toLineFromPoint_toPoint
print(round(between(other, cc.p(0, 0), cc.p(1, 0), cc.p(0, 0), cc.p(-1, 1))))
return scene
-- prints: 11 11
-- prints: 10 10 128
-- prints: 90 25
-- prints: true
-- prints: 25 166
-- prints: 255 128 5
-- prints: 135
-- prints: 106 true true
-- prints: 114 true true
-- prints: 123 true true
-- prints: 134 true true
-- prints: 145 true true
-- prints: 156 true true
-- prints: 167 true true
-- prints: 176 true true
-- prints: 184 true true
-- prints: 190 true true
