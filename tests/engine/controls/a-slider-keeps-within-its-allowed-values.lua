-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 4 --tap 275,200@2
local function sprite(name)
    return cc.Sprite:create(name or "button.png")
end
local scene, slider = cc.Scene:create(), cc.ControlSlider:new()
print(slider:initWithSprites(sprite(), sprite(), sprite("ball.png"), sprite("coin.png")))
slider:setPosition(200, 200)
scene:addChild(slider)
slider:setMinimumValue(5)
print(slider:getMinimumValue(), slider:getMaximumValue(), slider:getValue())
slider:setMaximumValue(25)
slider:setMinimumAllowedValue(10)
slider:setMaximumAllowedValue(20)
print(slider:getMinimumAllowedValue(), slider:getMaximumAllowedValue())
slider:registerControlEventHandler(function()
    local thumb, held = slider:getThumbSprite(), slider:getSelectedThumbSprite()
    print(slider:getValue(), thumb:getPositionX(), thumb:isVisible(), held:isVisible())
end, cc.CONTROL_EVENTTYPE_VALUE_CHANGED)

local other, track = cc.ControlSlider:create(sprite(), sprite(), sprite()), sprite("ball.png")
other:setBackgroundSprite(track)
other:setProgressSprite(sprite())
other:setThumbSprite(sprite())
other:setSelectedThumbSprite(sprite())
other:setValue(0.5)
other:setEnabled(false)
print(other:getBackgroundSprite() == track, other:getProgressSprite():getContentSize().width)
print(other:getThumbSprite():getOpacity(), other:getState())
return scene
-- prints: true
-- prints: 5 6 5
-- prints: 10 20
-- prints: true 32
-- prints: 128 4
-- prints: 20 135 false true
-- prints: 20 135 false true
