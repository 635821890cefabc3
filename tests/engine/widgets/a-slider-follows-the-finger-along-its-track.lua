-- run: --frames 4 --tap 145,32@2
local slider = cc.ControlSlider:create("button.png", "button-pressed.png", "ball.png")
slider:setMinimumValue(0):setMaximumValue(100):setAnchorPoint(0, 0):setPosition(100, 0)
assert(slider:setValue(150):getValue() == 100)
slider:registerControlEventHandler(function(sender)
    print(sender:getValue(), sender:getProgressSprite():getContentSize().width, sender:isSelected())
end, cc.CONTROL_EVENTTYPE_VALUE_CHANGED)
cc.Director:getInstance():runWithScene(cc.Scene:create():addChild(slider))
-- prints: 25 45 true
-- prints: 25 45 true
