-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 150 --tap 230,200@2 --tap 170,200@5
local function ball()
    return cc.Sprite:create("ball.png")
end
local scene, stepper, frame = cc.Scene:create(), cc.ControlStepper:create(ball(), ball()), 0
stepper:setPosition(200, 200)
scene:addChild(stepper)
print(
    stepper:getContentSize().width,
    stepper:getPlusSprite():getPositionX(),
    stepper:isContinuous()
)
print(stepper:getMinusLabel():getColor().r, stepper:getPlusLabel():getColor().r)
stepper:registerControlEventHandler(function()
    print(stepper:getValue(), "in tenth", math.floor(frame / 6 + 0.25))
end, cc.CONTROL_EVENTTYPE_VALUE_CHANGED)
stepper:setMinimumValue(2)
stepper:setMaximumValue(12)
stepper:setStepValue(4)
stepper:setValueWithSendingEvent(50, false)
stepper:setWraps(true)
stepper:setValue(6)

scene:scheduleUpdateWithPriorityLua(function()
    frame = frame + 1
    if frame == 10 then
        stepper:updateLayoutUsingTouchLocation(cc.p(100, 10))
        print(stepper:getMinusSprite():getColor().r, stepper:getPlusSprite():getColor().r)
        stepper:startAutorepeat()
    elseif frame == 100 then
        stepper:stopAutorepeat()
    end
end, 1)

local other, part, label = cc.ControlStepper:new(), ball(), cc.Label:create()
print(other:initWithMinusSpriteAndPlusSprite(ball(), ball()))
other:setMinusSprite(part)
other:setPlusSprite(part)
other:setMinusLabel(label)
other:setPlusLabel(label)
print(other:getPlusSprite() == part, part:getParent(), part:getReferenceCount())
return scene
-- prints: 128 96 true
-- prints: 147 55
-- prints: 2 in tenth 0
-- prints: 2 in tenth 0
-- prints: 12 in tenth 0
-- prints: 6 in tenth 0
-- prints: true
-- prints: true nil 3
-- prints: 10 in tenth 0
-- prints: 6 in tenth 0
-- prints: 255 166
-- prints: 10 in tenth 6
-- prints: 2 in tenth 10
-- prints: 6 in tenth 15
