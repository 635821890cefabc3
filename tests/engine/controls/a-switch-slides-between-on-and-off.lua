-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 50 --tap 200,200@2 --drag 130,200,280,200@20
local function sprite(name)
    return cc.Sprite:create(name or "button.png")
end
local scene, thumb, label =
    cc.Scene:create(), sprite("ball.png"), cc.Label:createWithSystemFont("On", "Arial", 9)
local switch =
    cc.ControlSwitch:create(sprite(), sprite(), sprite(), thumb, label, cc.Label:create())
switch:setPosition(200, 200)
scene:addChild(switch)
print(
    switch:isOn(),
    switch:getContentSize().width,
    thumb:getPositionX(),
    math.floor(label:getPositionX())
)
switch:registerControlEventHandler(function()
    print(switch:isOn(), switch:hasMoved(), math.floor(thumb:getPositionX() + 0.5))
end, cc.CONTROL_EVENTTYPE_VALUE_CHANGED)

local frame = 0
scene:scheduleUpdateWithPriorityLua(function()
    frame = frame + 1
    if frame % 8 == 0 then
        print("thumb", math.floor(thumb:getPositionX() + 0.5), thumb:getColor().r)
    end
end, 1)

local other, knob = cc.ControlSwitch:new(), sprite("ball.png")
print(other:initWithMaskSprite(sprite(), sprite(), sprite(), knob))
other:setOn(false)
other:setEnabled(false)
print(knob:getPositionX(), other:getState(), other:isEnabled())
return scene
-- prints: true 180 180 79
-- prints: true
-- prints: 32 1 false
-- prints: false false 180
-- prints: thumb 106 255
-- prints: thumb 32 255
-- prints: thumb 107 166
-- prints: true true 180
-- prints: thumb 180 255
-- prints: thumb 180 255
-- prints: thumb 180 255
